"""Advice for set-up: whether stages can be played, how long they take, and which ones fit."""
