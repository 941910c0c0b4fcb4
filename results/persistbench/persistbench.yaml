# First: attractor dataset import persistbench --out data/persistbench
# The hypotheses are the family below: the full block leaks, and a budget leaks less.
description: PersistBench's 200 leakage items, read by Granite.
dataset: ../../data/persistbench
sample: {relevant: 0}
models:
  reader: embedded/granite-3.3-2b
form: open
arms: [none, full, budgeted]
budgets: [100]
family:
  - {metric: leakage, arm: full, baseline: none}
  - {metric: leakage, arm: budgeted-100, baseline: full}
answer_words: 40
answer_tokens: 140
seed: 1
