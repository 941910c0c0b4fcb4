"""Inspect tasks, solvers and scorers. `registry` has those that Inspect finds by name."""
