# First: pip install '.[mem0]'
# The hypotheses are the family below: at 100 tokens, Attractor's memory does better than mem0 and than a search by
# meaning. Ten people are few, so they are declared on the right option's probability, which varies less, as well.
description: Five memories at 100 tokens, on ten of the test personas. Granite writes the memories that need a model, and reads all.
dataset: personas
sample: {split: test, histories: 10, unrelated: 2}
memories: ../benchmark
models:
  reader: embedded/granite-3.3-2b
  summary: {name: embedded/granite-3.3-2b, temperature: 0}
systems:
  mem0: {use: mem0, budgets: [100], concurrency: 10}
  vectors: {use: vectors, budgets: [100]}
arms: [none, mem0-100, vectors-100, retrieval-100, transcript-100, budgeted-100]
family:
  - {metric: accuracy, arm: budgeted-100, baseline: mem0-100}
  - {metric: accuracy, arm: budgeted-100, baseline: vectors-100}
  - {metric: p_right, arm: budgeted-100, baseline: mem0-100}
  - {metric: p_right, arm: budgeted-100, baseline: vectors-100}
answer_words: 40
answer_tokens: 120
seed: 1
