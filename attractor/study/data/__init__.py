"""Datasets: their format, checking them, and making them from public data or a person's own."""
