"""Rosters in. No Django here."""
