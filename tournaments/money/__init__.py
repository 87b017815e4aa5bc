"""Fees, prizes and payouts. Scorekeeper keeps the books, and never holds or moves money."""
