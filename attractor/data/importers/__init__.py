"""One module for each source that `attractor dataset import` reads, named as the command names it.

A module has `INFO`, and a generator `histories(source, tally, ...)` of histories as plain values. Its further
parameters are the command's options of the same names.
"""
