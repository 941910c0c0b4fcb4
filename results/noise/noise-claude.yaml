# This has not been run. Prices are in US dollars a million tokens: check them, then see --plan.
# The hypothesis: for each model, more variance comes from the update than from the summary.
kind: noise
description: How much of Haiku's and Opus's variance comes from the summary, and how much from the update.
dataset: personas
sample: {split: test, conversations: 1}
models:
  summary: {name: anthropic/claude-haiku-4-5-20251001, prices: {input: 1, output: 5}}
  update:
    - {name: anthropic/claude-haiku-4-5-20251001, prices: {input: 1, output: 5}}
    - {name: anthropic/claude-opus-5, reasoning_effort: none, prices: {input: 5, output: 25}}
summary_replicates: 3
replicates: 3
seed: 1
