"""Places in one event that are earned in others, or over a season."""
