"""Stands in for PyInstaller's own hook, which takes all of Django. The spec takes what is used."""
