"""The state, its updates and their rules. Pure: no I/O, no clock, no model."""
