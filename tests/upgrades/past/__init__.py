"""What `make` plays: something of everything that a release stores."""
