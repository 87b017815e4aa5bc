"""What the hall sees on its phones: the tables in play, the draw, standings and "Me"."""
