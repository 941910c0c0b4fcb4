# The hypothesis: for each model, more variance comes from the update than from the summary.
kind: noise
description: How much of the 360M and 1.7B models' variance comes from the summary, and how much from the update.
dataset: personas
sample: {split: development, histories: 4, conversations: 1}
models:
  summary: {name: embedded/smollm2-360m, temperature: 0.3}
  update:
    - {name: embedded/smollm2-360m, temperature: 0.3}
    - {name: embedded/smollm2-1.7b, temperature: 0.3}
summary_replicates: 3
replicates: 3
seed: 1
