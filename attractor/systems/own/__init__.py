"""Attractor's own memory, as a system in a study."""
