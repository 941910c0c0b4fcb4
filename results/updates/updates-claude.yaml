# This has not been run. Prices are in US dollars a million tokens: check them, then see --plan.
# The hypothesis: on the same summaries, the two models differ in mean delta. The other measures are descriptive.
kind: updates
description: Haiku and Opus update the test personas' seeds, from the same summaries.
dataset: personas
sample: {split: test, conversations: 3}
models:
  summary: {name: anthropic/claude-haiku-4-5-20251001, prices: {input: 1, output: 5}}
  update:
    - {name: anthropic/claude-haiku-4-5-20251001, prices: {input: 1, output: 5}}
    - {name: anthropic/claude-opus-5, reasoning_effort: none, prices: {input: 5, output: 25}}
replicates: 3
seed: 1
