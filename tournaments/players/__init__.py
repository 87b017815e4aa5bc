"""The club's players: their statistics, and renaming, merging and anonymising them."""
