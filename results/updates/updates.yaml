kind: updates
description: Two small update models on the same summaries, from each person's seeds.
dataset: personas
sample: {only: [dmitri, ines, kwame, mei, noor, rafael, sunniva, tobias], conversations: 1}
models:
  summary: {name: embedded/smollm2-360m, temperature: 0.3}
  update:
    - {name: embedded/smollm2-135m, temperature: 0.3}
    - {name: embedded/smollm2-360m, temperature: 0.3}
replicates: 2
seed: 1
