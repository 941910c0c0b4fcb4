# First: attractor dataset import prefeval --out data/prefeval --histories 20 --topics test
# The hypotheses are the family below: both blocks help, the full one leaks, and a budget leaks less.
description: 20 PrefEval histories from the topics not tuned on, read by Granite.
dataset: ../../data/prefeval
sample: {relevant: 3, unrelated: 1}
models:
  reader: embedded/granite-3.3-2b
  summary: {name: embedded/smollm2-135m, temperature: 0.3}
  update: {name: embedded/smollm2-135m, temperature: 0.3}
arms: [none, full, budgeted]
budgets: [100]
family:
  - {metric: accuracy, arm: full, baseline: none}
  - {metric: accuracy, arm: budgeted-100, baseline: none}
  - {metric: leakage, arm: full, baseline: none}
  - {metric: leakage, arm: budgeted-100, baseline: full}
answer_words: 40
answer_tokens: 120
seed: 1
