# This has not been run. Prices are in US dollars a million tokens: check them, then see --plan.
# The hypothesis: weights reach the ceiling under the original rule, and not under the baseline rule.
kind: dynamics
description: Ten test personas' whole histories through Haiku and Opus, twice each, under both rules.
dataset: personas
sample: {split: test, histories: 10}
models:
  summary: {name: anthropic/claude-haiku-4-5-20251001, prices: {input: 1, output: 5}}
  update:
    - {name: anthropic/claude-haiku-4-5-20251001, prices: {input: 1, output: 5}}
    - {name: anthropic/claude-opus-5, reasoning_effort: none, prices: {input: 5, output: 25}}
rule: baseline
reapply: original
builds: 2
seed: 1
