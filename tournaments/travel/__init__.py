"""What a club's file must hold of tournaments, and what follows its arrival."""
