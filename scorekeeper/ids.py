"""Ids and secrets that cannot be guessed."""

import hashlib
import secrets
from base64 import b32encode

ID_LENGTH = 16


def new_id() -> str:
    """80 random bits. Whoever has a game's or a tournament's id may watch it."""
    return b32encode(secrets.token_bytes(10)).decode().lower()


def new_secret(prefix: str = "") -> str:
    return prefix + secrets.token_hex(20)


def digest(secret: str) -> str:
    """What is stored in place of a secret. It is random, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class IdConverter:
    regex = f"[a-z2-7]{{{ID_LENGTH}}}"

    def to_python(self, value: str) -> str:
        return value

    def to_url(self, value: str) -> str:
        return value
