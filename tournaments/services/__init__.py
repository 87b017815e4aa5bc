"""Every write. Each function owns its transaction, and checks who is asking."""
