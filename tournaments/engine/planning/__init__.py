"""Pure code that works out what a tournament's results imply. Start reading at `plan.py`."""
