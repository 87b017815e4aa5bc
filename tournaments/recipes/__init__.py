"""“What are you running?”: ready-made kinds of event, and a club’s own."""
