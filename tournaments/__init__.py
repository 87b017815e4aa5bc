"""Competitions: formats, standings, tables and the director's desk."""
