"""Two studies paired: what changed between them, and whether for the worse."""
