# This has not been run. Prices are in US dollars a million tokens: check them, then see --plan.
# It needs both `claude` and ANTHROPIC_API_KEY.
kind: updates
description: The original author's comparison, Haiku and Opus through Claude Code and the API, on summaries by each.
dataset: personas
sample: {split: development, histories: 8, conversations: 6}
models:
  summary:
    - {name: "api:claude-haiku-4-5-20251001", label: haiku, reasoning_effort: none, prices: {input: 1, output: 5}}
    - {name: "api:claude-opus-5", label: opus, reasoning_effort: none, prices: {input: 5, output: 25}}
  update:
    - {name: "cli:claude-haiku-4-5-20251001", label: haiku-cli, reasoning_effort: none, prices: {input: 1, output: 5}}
    - {name: "api:claude-haiku-4-5-20251001", label: haiku-api, reasoning_effort: none, prices: {input: 1, output: 5}}
    - {name: "cli:claude-opus-5", label: opus-cli, reasoning_effort: none, prices: {input: 5, output: 25}}
    - {name: "api:claude-opus-5", label: opus-api, reasoning_effort: none, prices: {input: 5, output: 25}}
rule: original
replicates: 3
connections: 4
seed: 1
