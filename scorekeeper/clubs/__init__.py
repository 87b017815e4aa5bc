"""A club's settings, rule sets and players."""
