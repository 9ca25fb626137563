"""A short name for a club whose owner has given none."""

import re

from rugby.accounts.names import fold

# Words that say what kind of side it is, and so would fit any number of clubs.
_KIND_OF_SIDE = re.compile(
    r"""
    (wom[ae]n|men|ladies|girls|mixed|junior|senior|veteran|youth)('?s|')?
    | f[ée]minine?s? | femmes | masculin[eo]?s? | hommes | femenin[ao]s? | femminile | maschile
    | dames | damen | frauen | her+en | merched
    | rugby | football | club | team | squad | union | sevens? | vii | w?r?u?fc | the | and | old | new
    | city | town | united | county | university | college | school | academy
    | first | second | third | under | \d+(s|st|nd|rd|th)? | (u|under)-?\d+s?
    """,
    re.VERBOSE,
)
_PUNCTUATION = '()[]"“”,.:;-–·/'


def short_name_for(club_name: str) -> str:
    """The last word that tells the club from others, or else the whole name: never just "Women"."""
    words = (word.strip(_PUNCTUATION) for word in reversed(club_name.split()))
    return next(
        (word for word in words if len(word) > 2 and not _KIND_OF_SIDE.fullmatch(fold(word))), club_name
    )
