"""What makes two requests the same form, sent from the same browser."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from rugby.guards.duplicate_forms.form_id import FIELD

# Each response sets this cookie to its own time, so a browser that sends it back has had that response.
RECEIPT_COOKIE = "answered"


@dataclass(frozen=True)
class Submission:
    form: str  # a digest of the address and of every field and file
    browser: str
    receipt: str

    @classmethod
    def of(cls, request: HttpRequest) -> "Submission | None":
        """None for a post with no form id. Such a post comes from a script, and always acts."""
        if not request.POST.get(FIELD) or settings.CSRF_COOKIE_NAME not in request.COOKIES:
            return None
        files = [(name, _checksum(file)) for name in request.FILES for file in request.FILES.getlist(name)]
        form = _digest(request.get_full_path(), "HX-Request" in request.headers, *request.POST.lists(), files)
        return cls(form, browser_with(request.COOKIES), request.COOKIES.get(RECEIPT_COOKIE, ""))


def browser_with(cookies: Mapping[str, str]) -> str:
    """A first visitor has no session yet, but has a secret in the CSRF cookie."""
    return _digest(cookies.get(settings.CSRF_COOKIE_NAME, ""), cookies.get(settings.SESSION_COOKIE_NAME, ""))


def _digest(*parts: object) -> str:
    # Keyed, because a field may be a password.
    return salted_hmac(__name__, ascii(parts), algorithm="sha256").hexdigest()


def _checksum(file: UploadedFile) -> str:
    checksum = hashlib.file_digest(file, "sha256")
    file.seek(0)
    return checksum.hexdigest()
