"""Static files, hashed and compressed so that browsers may keep them for ever."""

import hashlib
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.management import call_command
from servestatic.compress import Compressor
from servestatic.storage import CompressedManifestStaticFilesStorage


class HashedStaticFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Until the files have been collected, pages link to the originals instead of failing."""

    # Our own modules' imports only: Django's wider patterns trip over comments in htmx's extensions.
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        ("*.js", ((r"""(?P<matched>"(?P<url>\.\.?/[\w/-]+\.js)";)""", '"%(url)s";'),)),
    )
    # A pass may get only one level further up a chain of imports, and the match page's chains are long.
    max_post_process_passes = 20

    def stored_name(self, name: str) -> str:
        return super().stored_name(name) if self.hashed_files else name

    def create_compressor(self, **options: Any) -> Compressor:
        # Where Brotli is installed, it would add many seconds to a first start.
        return super().create_compressor(**options | {"use_brotli": False})


def collect_if_changed() -> None:
    """Run `collectstatic`, but only if a file is new or different."""
    if settings.DEBUG or not isinstance(staticfiles_storage, HashedStaticFiles):
        return
    stamp, fingerprint = Path(settings.STATIC_ROOT) / ".fingerprint", _fingerprint()
    if not stamp.exists() or stamp.read_text() != fingerprint:
        call_command("collectstatic", interactive=False, clear=True, verbosity=0)
        stamp.write_text(fingerprint)


def _fingerprint() -> str:
    found = (
        (name, storage.path(name)) for finder in finders.get_finders() for name, storage in finder.list([])
    )
    digest = hashlib.sha256()
    for name, path in sorted(found):
        digest.update(name.encode() + Path(path).read_bytes())
    return digest.hexdigest()
