"""Same as last week."""
