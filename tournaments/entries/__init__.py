"""Who is playing: rosters, sign-up, check-in, substitutes and withdrawals."""
