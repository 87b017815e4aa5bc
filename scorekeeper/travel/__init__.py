"""One club as a file: taking it away, bringing it in, and deleting it."""
