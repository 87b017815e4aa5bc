"""One module a format: entrants and results in, fixtures out. `registry.py` lists them."""
