"""Reading a tournament for the engine, storing what it decides, and the job that does both."""
