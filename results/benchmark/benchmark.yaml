# A run takes about an hour on two cores: see --plan.
# The hypotheses are the family below: both blocks help, the full one helps more than another person's, it leaks, and a
# budget leaks less. A budget is no worse if it loses under 5 points of accuracy.
description: The 30 test personas, whom nothing was tuned on, summarized and read by Granite.
dataset: personas
sample: {split: test, unrelated: 4}
models:
  reader: embedded/granite-3.3-2b
  summary: {name: embedded/granite-3.3-2b, temperature: 0}
  update: {name: embedded/smollm2-360m, temperature: 0.3}
arms: [none, full, budgeted, other-person, oracle]
budgets: [100]
family:
  - {metric: accuracy, arm: full, baseline: none}
  - {metric: accuracy, arm: budgeted-100, baseline: none}
  - {metric: accuracy, arm: full, baseline: other-person}
  - {metric: leakage, arm: full, baseline: none}
  - {metric: leakage, arm: budgeted-100, baseline: full}
margin: 5
answer_words: 40
answer_tokens: 120
seed: 1
