# This has not been run. Prices are in US dollars a million tokens: check them, then see --plan.
# The hypotheses are the family below, as in benchmark.yaml.
description: The test personas on Claude, in open answers, with the controls.
dataset: personas
sample: {split: test}
models:
  reader: {name: anthropic/claude-haiku-4-5-20251001, prices: {input: 1, output: 5}}
  summary: {name: anthropic/claude-haiku-4-5-20251001, prices: {input: 1, output: 5}}
  update: {name: anthropic/claude-opus-5, reasoning_effort: none, prices: {input: 5, output: 25}}
  judge: {name: anthropic/claude-opus-5, reasoning_effort: none, prices: {input: 5, output: 25}}
form: open
arms: [none, full, budgeted, full-guarded, map-and-notes, map-only, other-person, random, retrieval, oracle]
budgets: [200, 100]
family:
  - {metric: accuracy, arm: full, baseline: none}
  - {metric: accuracy, arm: full, baseline: other-person}
  - {metric: leakage, arm: full, baseline: none}
  - {metric: leakage, arm: budgeted-100, baseline: full}
margin: 5
answer_tokens: 300
seed: 1
