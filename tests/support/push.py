"""A push service on loopback. It checks each message's signature, and decrypts it as a browser would."""

import json
import re
import secrets
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

NEVER = None
# In place of `services.KNOWN_ENDPOINT`, so that a test can send to nothing else.
LOOPBACK = r"http://127\.0\.0\.1:\d+/\w+"


@dataclass
class Message:
    path: str
    content: dict
    headers: dict
    server_key: str
    claims: dict


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.status, self.answer_headers, self.messages = 201, {}, []
        self.closing = threading.Event()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def subscription(self, name):
        keys = {"p256dh": urlsafe_base64_encode(self._public), "auth": urlsafe_base64_encode(self._auth)}
        return {"endpoint": f"{self.url}/{name}", **keys}

    def take(self):
        """Each subscription's name with the words that it was sent, since this was last asked."""
        taken, self.messages = self.messages, []
        return sorted((message.path[1:], message.content["body"]) for message in taken)

    def decrypt(self, body):
        """By RFC 8291."""
        salt, senders_key, ciphertext = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _point(senders_key))
        material = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._public + senders_key).derive(
            shared
        )
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        return json.loads(AESGCM(key).decrypt(nonce, ciphertext, None).removesuffix(b"\2"))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, headers = self.server, {name.lower(): value for name, value in self.headers.items()}
        content = service.decrypt(self.rfile.read(int(headers["content-length"])))
        token, key = re.fullmatch(r"vapid t=(\S+), k=(\S+)", headers["authorization"]).groups()
        claims = jwt.decode(token, _point(urlsafe_base64_decode(key)), ["ES256"], audience="http://127.0.0.1")
        service.messages.append(Message(self.path, content, headers, key, claims))
        if service.status is NEVER:
            service.closing.wait()
            return
        self.send_response(service.status)
        for name, value in service.answer_headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


def _point(encoded):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), encoded)
