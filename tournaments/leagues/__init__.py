"""Play over several nights: fixtures, postponements, and calling a match ahead of its date."""
