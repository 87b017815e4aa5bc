"""The key by which push services know this server (RFC 8292)."""

from base64 import urlsafe_b64encode
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.crypto import salted_hmac

CURVE = ec.SECP256R1()


def site_can_push() -> bool:
    """Browsers allow it over HTTPS, and on the server's own computer."""
    site = urlsplit(settings.PUBLIC_URL)
    return site.scheme == "https" or site.hostname in ("localhost", "127.0.0.1")


def private_key() -> ec.EllipticCurvePrivateKey:
    """Derived from the server's secret key, so every process has it and no backup does."""
    digest = salted_hmac("tournaments.push.vapid", "", algorithm="sha256").digest()
    # With 255 bits, the number is always below the curve's order.
    return ec.derive_private_key(int.from_bytes(digest) >> 1, CURVE)


def public_key() -> str | None:
    """What a browser subscribes with. None where the site cannot push."""
    if not site_can_push():
        return None
    point = private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")
