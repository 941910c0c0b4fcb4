"""One module for each system that a config can name with `use:`. Each has a class `Memory`."""
