"""Who has a place before the start, and who waits for one."""
