description: A first study, small enough for a laptop. It shows the method and is too small to settle anything.
dataset: personas
sample:
  only: [ines, tobias, mei, kwame, noor, rafael]
  conversations: 3
models:
  reader: embedded/smollm2-360m
  summary: {name: embedded/smollm2-360m, temperature: 0.3}
  update: {name: embedded/smollm2-360m, temperature: 0.3}
arms: [none, full, budgeted]
budgets: [100]
replicates: 1
seed: 1
answer_tokens: 48
