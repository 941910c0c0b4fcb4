"""From an answer to the remembered content in it."""
