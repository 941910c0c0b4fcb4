"""From scores to intervals and tables. Calls no model."""
