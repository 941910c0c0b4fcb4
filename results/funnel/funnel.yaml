# The people are 16 of the development people whom no part of the memory was fitted to, drawn by the seed.
description: Where Attractor's own memory loses the help that the exact evidence gives, on development people.
dataset: personas
sample:
  only: [anselm, beatriz, bogdan, brigid, calliope, consuelo, cormac, emeka, farida, femi, greta, gunnar, haruto, ilse, joon,
    leilani, marcel, nguyen, odile, priyanka, rashid, roisin, shirin, terrence, tevita, thandiwe, wanda, wendell, xiomara, yusuf]
  histories: 16
  unrelated: 2
models:
  reader: embedded/granite-3.3-2b
  summary: {name: embedded/granite-3.3-2b, temperature: 0}
  update: {name: embedded/smollm2-360m, temperature: 0.3}
arms: [none, oracle, budgeted, retrieval, random, full, map-and-notes]
budgets: [100]
family:
  - {metric: accuracy, arm: budgeted-100, baseline: none}
  - {metric: accuracy, arm: budgeted-100, baseline: retrieval-100}
  - {metric: accuracy, arm: budgeted-100, baseline: random-100}
answer_words: 40
answer_tokens: 120
seed: 1
