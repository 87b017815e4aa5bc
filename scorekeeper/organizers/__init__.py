"""Accounts, members, invitations and tokens, and ending their access."""
