"""The value in one cell, as people write it. Each reader raises `CellError` with the cause."""

import difflib
import re
from collections.abc import Iterable

from django.core.exceptions import ValidationError

from rugby.accounts.names import tidy, validate_printable
from rugby.clubs.rosters.columns import spelling_key
from rugby.clubs.rosters.messages import quoted
from rugby.clubs.skills import skill_name
from rugby.engine.squad import Skill
from rugby.guards.spreadsheets import looks_like_formula

# A look-up that finds nothing, as spreadsheets in several languages write it. It counts as an empty cell.
NOT_AVAILABLE = {"#N/A", "#N/D", "#NV"}
SPREADSHEET_ERRORS = NOT_AVAILABLE | {"#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!"}

_BLANKS = {"", "-", "--", "–", "—", "?", "N/A", "NA", "NAN", "NONE", "NULL", "\\N", "TBC", *NOT_AVAILABLE}
_NUMBER = re.compile(r"[+-]?\d{1,9}([.,]\d{0,20})?(e[+-]?\d{1,2})?", re.IGNORECASE)
CAPTAIN_ANYWHERE = re.compile(
    r" ?[(\[](c|cc|vc|capt?\.?|capit(aine|án|ana|ano)|(co|vice)?[ -]?captain)[)\]]", re.IGNORECASE
)
CAPTAIN = re.compile(rf"{CAPTAIN_ANYWHERE.pattern}\Z", re.IGNORECASE)

_SKILLS = {spelling_key(skill): skill for skill in Skill} | {"hailmary": Skill.HAIL_MARY_PASS}


class CellError(Exception):
    pass


def is_blank(cell: str) -> bool:
    return cell.upper() in _BLANKS


def whole_number(cell: str, lowest: int, highest: int) -> int:
    if cell in SPREADSHEET_ERRORS:
        raise CellError(f"its formula gives the error {cell}. Mend it, or type a number in its place.")
    if (value := number(cell)) is None:
        raise CellError(f"{quoted(cell)} is not a number. Give a whole one from {lowest} to {highest}.")
    if abs(value - round(value)) > 1e-9:
        raise CellError(f"{cell} is not a whole number. Give one from {lowest} to {highest}.")
    if not lowest <= round(value) <= highest:
        raise CellError(f"{cell} is out of range. Give a whole number from {lowest} to {highest}.")
    return round(value)


def number(cell: str) -> float | None:
    # Spreadsheets keep a number as text by '7 or ="7".
    bare = cell.strip("#'=\" ")
    return float(bare.replace(",", ".")) if _NUMBER.fullmatch(bare) else None


def skills(cell: str) -> tuple[Skill, ...]:
    found, unknown = set(), []
    for part in re.split(r"[,;|/+&\n\t]|\band\b", cell.strip("[]")):
        if is_blank(part := part.strip()):
            continue
        if skill := _SKILLS.get(spelling_key(part)):
            found.add(skill)
        else:
            unknown.append(part)
    if unknown:
        hint = suggestion(unknown[0], (skill_name(skill) for skill in Skill))
        names = ", ".join(map(quoted, unknown[:5]))
        raise CellError(f"{names} {'are not skills' if unknown[1:] else 'is not a skill'}. {hint}")
    return tuple(skill for skill in Skill if skill in found)


def suggestion(cell: str, valid: Iterable[str]) -> str:
    names = {name.casefold(): name for name in valid}
    if close := difflib.get_close_matches(cell[:40].casefold(), names, n=1, cutoff=0.75):
        return f"Did you mean {names[close[0]]}?"
    return f"Choose from {', '.join(names.values())}."


def name(cell: str, longest: int) -> str:
    """The name without a captain's mark. One that an export escaped comes back exactly as it was."""
    text = tidy(cell)
    escaped = text.startswith("'") and needs_escaping(text)
    return plain_name(text[1:] if escaped else CAPTAIN.sub("", text), longest)


def plain_name(text: str, longest: int) -> str:
    text = tidy(text)
    if not text:
        raise CellError("it is empty.")
    if len(text) > longest:
        raise CellError(f"{quoted(text)} is over {longest} characters long.")
    if "\ufffd" in text:
        raise CellError(f"{quoted(text)} has lost a letter to a wrong encoding. Type it again.")
    try:
        validate_printable(text)
    except ValidationError as error:
        raise CellError(error.message) from error
    return text


def needs_escaping(text: str) -> bool:
    """Whether a spreadsheet would run this name, or an import trim it, without an apostrophe in front."""
    return looks_like_formula(text) or bool(CAPTAIN.search(text))
