"""The REST API for tournaments. Views read the request, call a service, and write the answer."""
