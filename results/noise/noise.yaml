kind: noise
description: How much of an update's variance comes from the summary, and how much from the update itself.
dataset: personas
sample: {only: [dmitri, ines, kwame, mei, noor, rafael, sunniva, tobias], histories: 3, conversations: 1}
models:
  summary: {name: embedded/smollm2-360m, temperature: 0.3}
  update:
    - {name: embedded/smollm2-135m, temperature: 0.3}
    - {name: embedded/smollm2-360m, temperature: 0.3}
summary_replicates: 3
replicates: 3
seed: 1
