# The hypothesis: weights reach the ceiling under the original rule, and not under the baseline rule.
kind: dynamics
description: The benchmark's own updates, by the 360M model, under the baseline rule and applied again under the original.
dataset: personas
sample: {split: test}
memories: ../benchmark
reapply: original
seed: 1
