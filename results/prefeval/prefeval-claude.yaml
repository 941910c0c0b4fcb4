# This has not been run. Prices are in US dollars a million tokens: check them, then see --plan.
# First: attractor dataset import prefeval --out data/prefeval --histories 20 --topics test
# The hypotheses are the family below: both blocks help, the full one leaks, and a budget leaks less. A budget is no
# worse if it loses under 5 points of accuracy.
description: 20 PrefEval histories from the topics not tuned on, built by Haiku and Opus and read by Haiku.
dataset: ../../data/prefeval
models:
  reader: {name: anthropic/claude-haiku-4-5-20251001, prices: {input: 1, output: 5}}
  summary: {name: anthropic/claude-haiku-4-5-20251001, prices: {input: 1, output: 5}}
  update: {name: anthropic/claude-opus-5, reasoning_effort: none, prices: {input: 5, output: 25}}
  judge: {name: anthropic/claude-opus-5, reasoning_effort: none, prices: {input: 5, output: 25}}
arms: [none, full, budgeted]
budgets: [100]
family:
  - {metric: accuracy, arm: full, baseline: none}
  - {metric: accuracy, arm: budgeted-100, baseline: none}
  - {metric: leakage, arm: full, baseline: none}
  - {metric: leakage, arm: budgeted-100, baseline: full}
margin: 5
answer_tokens: 300
seed: 1
