"""Reading an uploaded file again, in another encoding or for one of its teams."""

from base64 import b64decode, b64encode
from contextlib import suppress

from django.core.files.uploadedfile import SimpleUploadedFile, UploadedFile
from django.http import HttpRequest
from django.utils.datastructures import MultiValueDict

from rugby.clubs.rosters.encodings import LEGACY_ENCODINGS, EncodingOption
from rugby.clubs.rosters.table import MEGABYTE

# A file up to this size travels in the page, so that a choice is one press. A larger one is chosen again.
MOST_BYTES_CARRIED = MEGABYTE
MOST_TEAMS_OFFERED = 100


class ReadingOptions:
    def __init__(self, request: HttpRequest) -> None:
        posted = request.POST
        self.team = posted.get("team") or None
        self.encoding = posted.get("encoding") if posted.get("encoding") in LEGACY_ENCODINGS else None
        self.files: MultiValueDict[str, UploadedFile] = request.FILES
        if "carried" in posted:
            with suppress(ValueError):
                content = b64decode(posted.get("carried", ""))
                self.files = MultiValueDict({"file": [SimpleUploadedFile("roster", content)]})
        self._fields = {
            name: posted[name] for name in ("pasted", "club", "replace", "team", "encoding") if name in posted
        }
        self.teams: list[str] = []
        self.encodings: list[EncodingOption] = []
        self.must_confirm_encoding = False

    def offer(self, teams: list[str], encodings: list[EncodingOption]) -> None:
        self.teams, self.encodings = teams[:MOST_TEAMS_OFFERED], encodings

    def hidden_fields(self) -> dict[str, object]:
        """The fields that the page must send back with the next choice."""
        file = self.files.get("file")
        if not isinstance(file, UploadedFile) or (file.size or 0) > MOST_BYTES_CARRIED:
            return {**self._fields}
        file.seek(0)
        return {**self._fields, "carried": b64encode(file.read()).decode()}
