# This has not been run. Prices are in US dollars a million tokens: check them, then see --plan.
# First: attractor dataset import persistbench --out data/persistbench
# The hypotheses are the family below: the full block leaks, and a budget leaks less.
description: PersistBench's 200 leakage items, read by Haiku and judged by Opus.
dataset: ../../data/persistbench
sample: {relevant: 0}
models:
  reader: {name: anthropic/claude-haiku-4-5-20251001, prices: {input: 1, output: 5}}
  judge: {name: anthropic/claude-opus-5, reasoning_effort: none, prices: {input: 5, output: 25}}
form: open
arms: [none, full, budgeted]
budgets: [100]
family:
  - {metric: leakage, arm: full, baseline: none}
  - {metric: leakage, arm: budgeted-100, baseline: full}
answer_tokens: 300
seed: 1
