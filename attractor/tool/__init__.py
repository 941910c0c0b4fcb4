"""The daily tool: ingest, compare, replay, forget, the hook and the queue worker."""
