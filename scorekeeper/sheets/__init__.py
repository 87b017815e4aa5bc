"""A game's score sheet as a file, in and out."""
