"""A thin ASGI layer that keeps slow phones and polling crowds away from Django’s few threads."""
