"""Validators for a new name. `taken_names` checks that it is free. Stored names aren't checked again."""

import re
import unicodedata
from itertools import groupby

from confusable_homoglyphs.categories import unique_aliases
from django.core.exceptions import ValidationError
from precis_i18n import get_profile

from rugby.accounts.lookalikes import skeleton, skeletons, visible
from rugby.accounts.names import validate_printable

# These have letters that look alike. Other scripts, such as the three of Japanese, are mixed in real words.
_SIMILAR_ALPHABETS = {"ARMENIAN", "CHEROKEE", "CYRILLIC", "GREEK", "LATIN"}
# The letters, marks and digits of every script, and joiners where its spelling needs them (RFC 8264).
_IDENTIFIER = get_profile("IdentifierClass")
_USERNAME_PUNCTUATION = "_.@+-"
_COMPUTER = (
    "computer",
    "the computer",
    *(f"computer {level}" for level in ("easy", "medium", "hard", "master")),
)


def validate_name(name: str) -> None:
    """Check a manager's or a club's name: printable, visible, and with one alphabet in each word."""
    validate_printable(name)
    seen = visible(name)
    if name and all(_kind(character) in "MZ" for character in seen):
        raise ValidationError("This has nothing in it that can be seen.")
    for is_word, word in groupby(seen, lambda character: _kind(character) in "LM"):
        if is_word and len(mixed := unique_aliases(word) & _SIMILAR_ALPHABETS) > 1:
            alphabets = " and ".join(sorted(alphabet.title() for alphabet in mixed))
            raise ValidationError(f"This mixes {alphabets} letters in a word. Keep to one alphabet.")


def validate_username(name: str) -> None:
    """Stricter than `validate_name`, because a username is typed to sign in and is part of a URL."""
    validate_name(name)
    punctuation = {character for character in name if character.isascii() and not character.isalnum()}
    if not re.match(r"\w", name) or punctuation - set(_USERNAME_PUNCTUATION):
        raise ValidationError(
            "Use letters, digits and _ . @ + - with no spaces, and start with a letter or digit."
        )
    try:
        _IDENTIFIER.enforce(name)
    except UnicodeEncodeError as error:
        character = name[error.start]
        shown = visible(character) or "an invisible character"
        raise ValidationError(f"A username can't hold {shown} (U+{ord(character):04X}).") from None


def validate_not_reserved(name: str) -> None:
    """No manager may pass for the computer, a bot, a deleted manager, or a guest who has given no name."""
    as_guest = skeleton("guest") in skeletons(re.sub(r"[\W\d_]+\Z", "", visible(name)))
    # The computer is shown as "Computer (hard)", so whatever follows in brackets makes no difference.
    spellings = {*skeletons(name), *skeletons(re.split(r"[(\[（]", name)[0])}
    as_computer = set(map(_letters, spellings)) & {_letters(skeleton(one)) for one in _COMPUTER}
    as_deleted = _letters(skeleton("former manager")) in map(_letters, spellings)
    if as_guest or as_computer or as_deleted or visible(name).lower().endswith("(bot)"):
        raise ValidationError("The game keeps that name for itself.")


def _kind(character: str) -> str:
    """L for a letter, M for a mark on one, Z for a space, and so on."""
    return unicodedata.category(character)[0]


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
