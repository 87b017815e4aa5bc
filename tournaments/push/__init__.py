"""Web Push: telling a phone that its entry is called, even with the page closed."""
