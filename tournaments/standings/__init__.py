"""A stage's table, with the figures and reasons that placed each row."""
