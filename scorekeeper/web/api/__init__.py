import sys
from importlib import import_module

# DRF imports `requests` wherever it is installed, for a test client. Only a push has need of it.
if "requests" not in sys.modules:
    sys.modules["requests"] = None  # type: ignore[assignment]
    try:
        import_module("rest_framework.compat")
    finally:
        del sys.modules["requests"]
