# The hypothesis: weights reach the ceiling under the original rule, and not under the baseline rule.
kind: dynamics
description: Two test personas' whole histories through the 360M and 1.7B models, twice each, under both rules.
dataset: personas
sample: {split: test, histories: 2}
models:
  summary: {name: embedded/smollm2-360m, temperature: 0.3}
  update:
    - {name: embedded/smollm2-360m, temperature: 0.3}
    - {name: embedded/smollm2-1.7b, temperature: 0.3}
rule: baseline
reapply: original
builds: 2
seed: 1
