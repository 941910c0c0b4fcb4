# Sized by power before it was run: see docs/results.md. The hypothesis is the family below.
description: >-
  This is a demonstration, on the ten invented people that the reader's prompt was chosen on. It shows whether a study
  can detect an effect, and is no evidence about memory in general.
dataset: personas
sample:
  only: [amara, dmitri, ines, kwame, lachlan, mei, noor, rafael, sunniva, tobias]
  conversations: 8
  unrelated: 2
models:
  reader: embedded/granite-3.3-2b
  summary: {name: embedded/smollm2-360m, temperature: 0.3}
  update: {name: embedded/smollm2-360m, temperature: 0.3}
arms: [none, full, budgeted, oracle]
budgets: [100]
family:
  - {metric: accuracy, arm: oracle, baseline: none}
answer_words: 40
answer_tokens: 120
seed: 1
