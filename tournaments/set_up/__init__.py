"""Making a tournament, choosing its stages and seeds, and starting it."""
