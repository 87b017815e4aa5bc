"""Telling other sites of results as they happen."""
