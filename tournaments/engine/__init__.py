"""Pure code: no database, no clock. Start reading at `planning/plan.py`."""
