# 1,152 update calls and 96 summaries. Needs `claude` and ANTHROPIC_API_KEY.
# For costs, give each update model `prices: {input: ..., output: ...}`, per million tokens.
kind: updates
description: The original author's comparison, Haiku and Opus through Claude Code and the API, on summaries by each.
dataset: personas
sample: {split: development, histories: 8, conversations: 6}
models:
  summary:
    - {name: "api:claude-haiku-4-5-20251001", label: haiku, reasoning_effort: none}
    - {name: "api:claude-opus-5", label: opus, reasoning_effort: none}
  update:
    - {name: "cli:claude-haiku-4-5-20251001", label: haiku-cli, reasoning_effort: none}
    - {name: "api:claude-haiku-4-5-20251001", label: haiku-api, reasoning_effort: none}
    - {name: "cli:claude-opus-5", label: opus-cli, reasoning_effort: none}
    - {name: "api:claude-opus-5", label: opus-api, reasoning_effort: none}
rule: original
replicates: 3
connections: 4
seed: 1
