"""Model names, and the Inspect providers that Attractor adds."""
