"""Who is playing: rosters, check-in, substitutes and withdrawals."""
