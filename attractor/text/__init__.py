"""Embeddings and token counts."""
