"""A club's own page, which lists its tournaments, seasons and rooms."""
