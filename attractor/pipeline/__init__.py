"""From a conversation to a new state: summarize, update, consolidate."""
