"""Ids and secrets that cannot be guessed."""

import hashlib
import secrets
from base64 import b32encode

from django.urls.converters import StringConverter

ID_LENGTH = 16


def new_id() -> str:
    """80 random bits. Whoever has a game's or a tournament's id may watch it."""
    return b32encode(secrets.token_bytes(10)).decode().lower()


def new_secret(prefix: str = "") -> str:
    return prefix + secrets.token_hex(20)


def digest(secret: str) -> str:
    """What is stored in place of a secret. It is random, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class IdConverter(StringConverter):
    regex = f"[a-z2-7]{{{ID_LENGTH}}}"
