"""The key by which push services know this server (RFC 8292)."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from django.conf import settings
from django.utils.crypto import salted_hmac

from scorekeeper.imports import at_first_use

if TYPE_CHECKING:
    from cryptography.hazmat.primitives import serialization
    from cryptography.hazmat.primitives.asymmetric import ec
else:
    ec = at_first_use("cryptography.hazmat.primitives.asymmetric.ec")
    serialization = at_first_use("cryptography.hazmat.primitives.serialization")


def site_can_push() -> bool:
    """Browsers allow it over HTTPS, and on the server's own computer."""
    site = urlsplit(settings.PUBLIC_URL)
    return site.scheme == "https" or site.hostname in ("localhost", "127.0.0.1")


def private_key() -> "ec.EllipticCurvePrivateKey":
    """Derived from the server's secret key, so every process has it and no backup does."""
    digest = salted_hmac("tournaments.push.vapid", "", algorithm="sha256").digest()
    # With 255 bits, the number is always below the curve's order.
    return ec.derive_private_key(int.from_bytes(digest) >> 1, ec.SECP256R1())


def public_key() -> str | None:
    """What a browser subscribes with. None where the site cannot push."""
    if not site_can_push():
        return None
    form = serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    return urlsafe_b64encode(private_key().public_key().public_bytes(*form)).decode().rstrip("=")


def read_public_key(text: str) -> "ec.EllipticCurvePublicKey":
    """A browser's own key. Raises ValueError for anything else."""
    point = urlsafe_b64decode(f"{text}==")
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
