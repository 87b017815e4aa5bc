"""Forms read what was typed. The services decide whether it can be done."""
