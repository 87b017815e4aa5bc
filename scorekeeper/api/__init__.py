"""The REST API. Views read the request, call a service, and write the answer."""
