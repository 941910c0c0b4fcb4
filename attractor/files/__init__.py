"""Reading the files that people write, and writing ours safely."""
