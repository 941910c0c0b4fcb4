"""Configs, datasets, arms, solvers, scorers and the runner."""
