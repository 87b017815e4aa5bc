"""Encrypting what must be given back, under a secret that only the caller keeps.

The server's own key plays no part, so a backup that is restored on another server still opens.
"""

import hmac
from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet


def seal(text: str, secret: str) -> str:
    """Encrypt under a random `secret`. Its `digest` may be stored beside it, and opens nothing."""
    return _cipher(secret).encrypt(text.encode()).decode()


def unseal(sealed: str, secret: str) -> str:
    return _cipher(secret).decrypt(sealed).decode()


def _cipher(secret: str) -> Fernet:
    key = hmac.digest(b"scorekeeper.access.sealing", secret.encode(errors="replace"), "sha256")
    return Fernet(urlsafe_b64encode(key))
