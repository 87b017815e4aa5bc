"""What the desk tells the whole hall: breaks and announcements."""
