"""Copying everything to a file, and back."""
