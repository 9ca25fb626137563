"""Serves the site's typefaces, which come from Python packages, as static files under fonts/."""

from collections.abc import Iterable, Iterator
from typing import Any

import fontpkg
from django.contrib.staticfiles.finders import BaseFinder
from django.core.files.storage import FileSystemStorage

# These are the faces that static/site/base.css names. Each package has many more.
_FONTS = [
    fontpkg.path("Barlow Condensed", weight=800, style="italic"),
    fontpkg.path("Barlow", weight=400),
    fontpkg.path("Barlow", weight=400, style="italic"),
    fontpkg.path("Barlow", weight=700),
]


class FontFinder(BaseFinder):
    def find(self, path: str, find_all: bool = False, **_: Any) -> Any:
        found = [str(font) for font in _FONTS if path.replace("\\", "/") == f"fonts/{font.name}"]
        return found[0] if found and not find_all else found

    def list(self, ignore_patterns: Iterable[str] | None) -> Iterator[tuple[str, FileSystemStorage]]:
        for font in _FONTS:
            storage = FileSystemStorage(font.parent)
            storage.prefix = "fonts"  # type: ignore[attr-defined]  # collectstatic puts the file under this
            yield font.name, storage
