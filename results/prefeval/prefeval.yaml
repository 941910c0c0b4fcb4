# First: attractor dataset import prefeval --out data/prefeval --topics test
# The hypotheses are the family below: both blocks help, the full one leaks, and a budget leaks less. A budget is no
# worse if it loses under 5 points of accuracy.
description: 40 PrefEval histories from the topics not tuned on, built by the 360M model and read by the 1.7B.
dataset: ../../data/prefeval
sample: {relevant: 3, unrelated: 2}
models:
  reader: embedded/smollm2-1.7b
  summary: {name: embedded/smollm2-360m, temperature: 0.3}
  update: {name: embedded/smollm2-360m, temperature: 0.3}
arms: [none, full, budgeted]
budgets: [100]
family:
  - {metric: accuracy, arm: full, baseline: none}
  - {metric: accuracy, arm: budgeted-100, baseline: none}
  - {metric: leakage, arm: full, baseline: none}
  - {metric: leakage, arm: budgeted-100, baseline: full}
margin: 5
answer_tokens: 48
seed: 1
