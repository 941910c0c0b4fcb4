# The hypothesis: on the same summaries, the two models differ in mean delta. The other measures are descriptive.
kind: updates
description: The 360M and 1.7B models update 16 development personas' seeds, from the same summaries.
dataset: personas
sample: {split: development, histories: 16, conversations: 1}
models:
  summary: {name: embedded/smollm2-360m, temperature: 0.3}
  update:
    - {name: embedded/smollm2-360m, temperature: 0.3}
    - {name: embedded/smollm2-1.7b, temperature: 0.3}
replicates: 2
seed: 1
