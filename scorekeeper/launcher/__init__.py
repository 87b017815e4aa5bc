"""The double-click program: the server of `serve`, with a small window in place of a terminal."""
