"""Rules in words, and choosing them."""
