# This has not been run. For its calls and tokens: attractor study claude --plan
# For its cost, and for a spend_limit, give each model `prices: {input: ..., output: ...}`, per million tokens.
description: The test personas on Claude, in open answers, with the controls.
dataset: personas
sample: {split: test}
models:
  reader: anthropic/claude-haiku-4-5-20251001
  summary: anthropic/claude-haiku-4-5-20251001
  update: {name: anthropic/claude-opus-5, reasoning_effort: none}
  judge: {name: anthropic/claude-opus-5, reasoning_effort: none}
form: open
arms: [none, full, budgeted, full-guarded, notes-only, map-only, other-person, random, retrieval, oracle]
budgets: [200, 100]
family:
  - {metric: accuracy, arm: full, baseline: none}
  - {metric: accuracy, arm: full, baseline: other-person}
  - {metric: leakage, arm: full, baseline: none}
  - {metric: leakage, arm: budgeted-100, baseline: full}
margin: 5
answer_tokens: 300
seed: 1
