"""From a state to the block that a model reads."""
