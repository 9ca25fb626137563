"""The key with which this server signs its push messages (VAPID).

It is worked out from the secret key. So nobody has to make it, every process has the same one, and it is in
every backup.
"""

from email.utils import parseaddr
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat
from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode


def pem_pair() -> tuple[bytes, bytes]:
    """The private key, and then the public one."""
    key = _private_key()
    return (
        key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()),
        key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo),
    )


def for_browsers() -> str:
    """The public key, as a browser takes it when it subscribes."""
    public = _private_key().public_key()
    return urlsafe_base64_encode(public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def contact() -> str:
    """The address that a push service is given for the host. Apple refuses one at localhost."""
    sender, site = parseaddr(settings.DEFAULT_FROM_EMAIL)[1], urlsplit(settings.PUBLIC_ORIGIN).hostname
    return f"rugby@{site}" if site and sender.endswith("@localhost") else sender


def _private_key() -> ec.EllipticCurvePrivateKey:
    # Changing any of this would end every subscription.
    # With one bit dropped, the number is always below the order of the curve.
    digest = salted_hmac("rugby.notices.push", "vapid", algorithm="sha256").digest()
    return ec.derive_private_key(int.from_bytes(digest) >> 1, ec.SECP256R1())
