"""An import on the web, for a club's page and the admin alike: choose a file, see the preview, confirm."""

import hashlib
from contextlib import nullcontext
from datetime import timedelta
from typing import Any

import msgspec
from django import forms
from django.core import signing
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from rugby.accounts import throttle
from rugby.clubs.models import Club
from rugby.clubs.rosters import files, table
from rugby.clubs.rosters.encodings import UnconfirmedEncodingError
from rugby.clubs.rosters.import_warnings import warnings_for
from rugby.clubs.rosters.messages import RosterError
from rugby.clubs.rosters.pasted_text import read_pasted
from rugby.clubs.rosters.plan import ClubPlan, Plan
from rugby.clubs.rosters.player_matching import PossibleRename
from rugby.clubs.rosters.reading import roster_from_table
from rugby.clubs.rosters.reading_options import ReadingOptions
from rugby.clubs.rosters.roster import Roster
from rugby.clubs.rosters.storing import ROWS_AT_A_TIME, store
from rugby.clubs.rosters.team_choice import ManyTeamsError
from rugby.guards.rate_limits import RateLimit

PREVIEW_LIFETIME = timedelta(days=1)
# Reading the largest workbook takes seconds.
UPLOADS = RateLimit("roster uploads", 200, timedelta(hours=1))
MOST_CHARACTERS_PASTED = 50_000
MOST_CLUBS_IN_DETAIL = 30
MOST_RENAMES_OFFERED = 1000  # each is a field of the form
_PREVIEW_OUT_OF_DATE = "The players changed while you were looking. This is what the import would do now."


class UploadForm(forms.Form):
    most_rows = table.MOST_ROWS_FOR_A_CLUB

    file = forms.FileField(
        label="Roster file",
        required=False,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx", "data-most-bytes": files.MOST_BYTES}),
    )
    pasted = forms.CharField(
        label="Or paste a team sheet",
        required=False,
        max_length=MOST_CHARACTERS_PASTED,
        help_text="A line for each player, or cells copied from a spreadsheet. Only the names are needed.",
        widget=forms.Textarea({"rows": 6, "placeholder": "1. Carys Morvane, prop\n2. Tau Li, hooker"}),
    )
    replace = forms.BooleanField(label="Remove players who aren't in the file", required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        megabytes = files.MOST_BYTES // table.MEGABYTE
        self.fields["file"].help_text = f"CSV or XLSX, up to {megabytes} MB and {self.most_rows:,} rows."

    def clean(self) -> None:
        if not self.errors and bool(self.cleaned_data["file"]) == bool(self.cleaned_data["pasted"]):
            both = "Choose a file or paste a team sheet, but not both."
            self.add_error(
                "file", both if self.cleaned_data["file"] else "Choose a file, or paste a team sheet."
            )

    def read_table(self, encoding: str | None) -> table.Table:
        if text := self.cleaned_data["pasted"]:
            return read_pasted(text)
        return files.read_table(self.cleaned_data["file"], encoding)

    def club_name(self) -> str | None:
        """The club that the form names, if the page doesn't."""
        return None


class _Previewed(msgspec.Struct):
    """Travels in the preview page, signed, so the server keeps no file between the two steps."""

    roster: Roster
    club_name: str | None
    replace: bool
    fingerprint: str = ""
    renames: frozenset[int] = frozenset()  # the rows that were shown as ticked


class Upload:
    """One step of an import. Afterwards, `done` says whether `plan` was applied or is to be shown."""

    def __init__(
        self, request: HttpRequest, club: Club | None = None, form_class: type[UploadForm] = UploadForm
    ) -> None:
        self.club = club
        self.plan: Plan | None = None
        self.mistakes: list[str] = []
        self.warnings: list[str] = []
        self.options = ReadingOptions(request)
        self.token = ""
        self.done = False
        self._request = request
        self._salt = f"roster preview:{request.user.pk}:{request.path}"
        token = request.POST.get("previewed")
        posted = request.method == "POST" and token is None
        self.form = (
            form_class(request.POST, self.options.files) if posted else form_class(initial=request.GET.dict())
        )
        try:
            if token is not None:
                self._confirm(token)
            elif self.form.is_valid():
                throttle.count(UPLOADS, request)
                self._preview()
        except RosterError as error:
            self.plan, self.mistakes = None, error.mistakes

    @property
    def detailed(self) -> list[ClubPlan]:
        return self.plan.clubs[:MOST_CLUBS_IN_DETAIL] if self.plan else []

    @property
    def renames_offered(self) -> list[PossibleRename]:
        return [rename for part in self.detailed for rename in part.possible_renames][:MOST_RENAMES_OFFERED]

    @property
    def summarised(self) -> list[ClubPlan]:
        return self.plan.clubs[MOST_CLUBS_IN_DETAIL:] if self.plan else []

    def _preview(self) -> None:
        club_name, options = self.form.club_name(), self.options
        try:
            roster = roster_from_table(
                self.form.read_table(options.encoding),
                with_clubs=not (self.club or club_name),
                team=options.team,
                most_rows=self.form.most_rows,
            )
        except ManyTeamsError as error:
            options.offer(error.teams, [])
            raise
        except UnconfirmedEncodingError as error:
            options.offer([], error.options)
            options.must_confirm_encoding = True
            raise
        options.offer(roster.teams, roster.encodings)
        previewed = _Previewed(roster, club_name, self.form.cleaned_data["replace"])
        self._show_preview(previewed, self._make_plan(previewed))

    def _confirm(self, token: str) -> None:
        try:
            fields = signing.loads(token, salt=self._salt, max_age=PREVIEW_LIFETIME)
            previewed = msgspec.convert(fields, _Previewed)
            # A long roster is stored in batches, each under a lock of its own.
            with transaction.atomic() if len(previewed.roster.entries) <= ROWS_AT_A_TIME else nullcontext():
                plan = self._make_plan(previewed)
                is_as_shown = _fingerprint(plan) == previewed.fingerprint
                if (renames := self._ticked_renames()) != previewed.renames:
                    previewed.renames = renames
                    plan = self._make_plan(previewed)
                if "tick_all" not in self._request.POST and (is_as_shown or not plan.changes_anything):
                    store(plan)
                    self.done = True
        except (signing.BadSignature, msgspec.ValidationError) as error:
            raise RosterError("That preview is too old. Choose the file again.") from error
        except IntegrityError as error:
            raise RosterError("Someone else was making the same club. Choose the file again.") from error
        if not self.done:
            if not is_as_shown:
                plan.notices.insert(0, _PREVIEW_OUT_OF_DATE)
            self._show_preview(previewed, plan)

    def _ticked_renames(self) -> frozenset[int]:
        posted = self._request.POST
        ticked = set(posted.getlist("rename"))
        rows = (rename.row for rename in self.renames_offered)
        return frozenset(row for row in rows if "tick_all" in posted or str(row) in ticked)

    def _make_plan(self, previewed: _Previewed) -> Plan:
        club = self.club or previewed.club_name
        self.plan = Plan(previewed.roster, club, replace=previewed.replace, renames=previewed.renames)
        return self.plan

    def _show_preview(self, previewed: _Previewed, plan: Plan) -> None:
        self.warnings = warnings_for(plan, self._request.user.pk)
        previewed.fingerprint = _fingerprint(plan)
        self.token = signing.dumps(msgspec.to_builtins(previewed), salt=self._salt, compress=True)


def _fingerprint(plan: Plan) -> str:
    changes = [
        (
            part.club.pk,
            [p.facts() for p in part.added],
            part.changed,
            [p.pk for p in (*part.removed, *part.displaced)],
        )
        for part in plan.clubs
    ]
    return hashlib.sha256(repr((changes, plan.possible_renames)).encode()).hexdigest()
