kind: dynamics
description: One whole history through two small update models, twice each, under both rules.
dataset: personas
sample: {only: [dmitri, ines, kwame, mei, noor, rafael, sunniva, tobias], histories: 1}
models:
  summary: {name: embedded/smollm2-135m, temperature: 0.3}
  update:
    - {name: embedded/smollm2-135m, temperature: 0.3}
    - {name: embedded/smollm2-360m, temperature: 0.3}
rule: baseline
reapply: original
builds: 2
seed: 1
