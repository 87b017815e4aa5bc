"""The tables in the hall, and the cards that open their games."""
