"""Several events added up into one table."""
