# First: attractor dataset import locomo --out data/locomo
# The hypotheses are the family below: Attractor's block helps, and it differs from a keyword search of the same size.
# With any SmolLM2 model a classifier picks the notes, so the smallest one is used.
description: Seven questions about each of six of LoCoMo's pairs of speakers, of those that code can score, read by Granite.
dataset: ../../data/locomo
sample: {histories: 6, relevant: 7}
models:
  reader: embedded/granite-3.3-2b
  summary: {name: embedded/smollm2-135m, temperature: 0.3}
  update: {name: embedded/smollm2-135m, temperature: 0.3}
arms: [none, budgeted, retrieval]
budgets: [200]
family:
  - {metric: accuracy, arm: budgeted-200, baseline: none}
  - {metric: accuracy, arm: budgeted-200, baseline: retrieval-200}
answer_words: 15
answer_tokens: 80
seed: 1
