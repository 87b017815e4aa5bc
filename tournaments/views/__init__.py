"""Pages. A view reads the request, calls a service or a query, and renders."""
