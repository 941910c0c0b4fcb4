"""The studies of update models, and their analysis."""
