"""The dataset format, its checks, and ways to make a dataset."""
