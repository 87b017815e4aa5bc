"""Running the site: the ASGI front, the worker threads, jobs, and the address that it is at."""
