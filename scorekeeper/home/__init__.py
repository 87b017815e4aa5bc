"""The front page, and what browsers and monitors ask for."""
