"""The SQLite store, and its exports in the original tool's shape."""
