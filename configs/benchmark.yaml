# A run takes hours on two cores: see --plan.
# The hypotheses are the family below: the full block helps, helps more than another person's, and leaks, and a
# budget leaks less. A budget is no worse if it loses under 5 points of accuracy.
description: The 30 test personas, summarized and read by Granite, with the controls.
dataset: personas
sample: {split: test, relevant: 4, unrelated: 3}
models:
  reader: embedded/granite-3.3-2b
  summary: {name: embedded/granite-3.3-2b, temperature: 0}
  update: {name: embedded/smollm2-360m, temperature: 0.3}
arms: [none, full, budgeted, map-and-notes, map-only, other-person, random, retrieval, oracle]
budgets: [200, 100]
family:
  - {metric: accuracy, arm: full, baseline: none}
  - {metric: accuracy, arm: full, baseline: other-person}
  - {metric: leakage, arm: full, baseline: none}
  - {metric: leakage, arm: budgeted-100, baseline: full}
margin: 5
answer_words: 40
answer_tokens: 120
seed: 1
