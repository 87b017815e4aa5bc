"""A push service on loopback, with the phones behind it.

It shares no code with the sender: it checks RFC 8292's signature and undoes RFC 8291 by itself.
"""

import json
import re
import secrets
import ssl
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

from cryptography import x509
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from tests.webhooks.receiver import Receiver

CURVE = ec.SECP256R1()


def encoded(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(f"{text}==")


def make_certificate(path):
    """For 127.0.0.1 and push.test, with its key in the same file."""
    key, now = ec.generate_private_key(CURVE), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=push.test")
    hosts = [x509.DNSName("push.test"), x509.IPAddress(ip_address("127.0.0.1"))]
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(days=1))
        .add_extension(x509.SubjectAlternativeName(hosts), critical=False)
        .sign(key, SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    path.write_bytes(certificate.public_bytes(pem) + private)
    return path


class PushService(Receiver):
    def __init__(self, certificate):
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(certificate)
        super().__init__(tls)
        self.status = 201

    def new_phone(self, server_key, host="127.0.0.1"):
        return Subscriber(self, f"https://{host}:{self.port}", server_key)


class Subscriber:
    """A browser's subscription, which takes pushes from the holder of `server_key` alone."""

    def __init__(self, service, origin, server_key):
        self.service, self.origin, self.server_key = service, origin, server_key
        self.path = f"/{secrets.token_hex(8)}"
        self.key, self.auth = ec.generate_private_key(CURVE), secrets.token_bytes(16)
        self.point = self.key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": encoded(self.point), "auth": encoded(self.auth)}
        self.subscription = {"endpoint": origin + self.path, "keys": keys}

    @property
    def requests(self):
        return [each for each in self.service.received if each.path == self.path]

    @property
    def messages(self):
        for request in self.requests:
            self.claims(request)
        return [self.decrypt(request) for request in self.requests]

    @property
    def calls(self):
        return [(each["title"], each["body"].partition("\n")[0]) for each in self.messages]

    def claims(self, request):
        token, key = re.fullmatch(
            r"vapid t=(.+), ?k=(.+)", request.headers["Authorization"]
        ).groups()
        head, body, signature = token.split(".")
        assert (key, json.loads(decoded(head))["alg"]) == (self.server_key, "ES256")
        raw = decoded(signature)
        ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decoded(key)).verify(
            encode_dss_signature(int.from_bytes(raw[:32]), int.from_bytes(raw[32:])),
            f"{head}.{body}".encode(),
            ec.ECDSA(SHA256()),
        )
        claims = json.loads(decoded(body))
        assert claims["aud"] == self.origin
        assert 0 < claims["exp"] - time.time() < 24 * 3600
        return claims

    def decrypt(self, request):
        assert request.headers["Content-Encoding"] == "aes128gcm"
        salt, sender, sealed = request.body[:16], request.body[21:86], request.body[86:]
        theirs = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, sender)
        info = b"WebPush: info\0" + self.point + sender
        secret = HKDF(SHA256(), 32, self.auth, info).derive(self.key.exchange(ec.ECDH(), theirs))
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1])
