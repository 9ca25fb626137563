"""Names that people type: tidied for storing, and folded for comparing."""

import unicodedata

from django.core.exceptions import ValidationError

# Control characters, lone surrogates, the mark of a lost letter, the two that XML forbids, and those that
# reverse the text after them.
_UNPRINTABLE_CATEGORIES = {"Cc", "Cs"}
_UNPRINTABLE = set("\ufffd\ufffe\uffff\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


def tidy(name: str) -> str:
    """The name with single spaces, composed accents and no invisible padding."""
    return unicodedata.normalize("NFC", " ".join(name.translate(_INVISIBLE).split()))


def fold(name: str) -> str:
    """Equal for two names that differ only in case, spacing or the kind of apostrophe."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold().replace("’", "'")


def validate_printable(name: str) -> None:
    if name and not tidy(name):
        raise ValidationError("This has nothing in it that can be seen.")
    for character in name:
        if character in _UNPRINTABLE or unicodedata.category(character) in _UNPRINTABLE_CATEGORIES:
            raise ValidationError(f"This holds a character that can't be shown (U+{ord(character):04X}).")
