"""What a player is like, and what the scouts think of them."""

from statistics import fmean

from rugby.engine.squad import TYPICAL_ATTRIBUTES
from rugby.series.world import scouting
from rugby.series.world.player import ABILITIES, Mood, SeriesPlayer
from rugby.series.world.scouting import Certainty

_STANDS_OUT = 2  # points from the player's own level
# As a gift, and as a flaw.
_TRAITS = {
    "pace": ("Flyer", "Slow"),
    "footwork": ("Stepper", "Flat-footed"),
    "strength": ("Powerhouse", "Lightweight"),
    "passing": ("Playmaker", "Wild passer"),
    "kicking": ("Big boot", "No kicker"),
    "handling": ("Safe hands", "Butterfingers"),
    "jumping": ("Leaper", "Poor in the air"),
}
_HOTHEAD, _HOT_HEADED_FROM = "Hothead", 14

# By the scouts' opinion: for a list, and as a sentence for each certainty.
_PROSPECTS = {1: "slow to grow", 2: "still growing", 3: "a bright prospect"}
_PERHAPS = {1: "perhaps slow to grow", 2: "perhaps still growing", 3: "perhaps a bright prospect"}
_OPINIONS = {
    Certainty.GUESS: {
        1: "The scouts guess at slow growth, but have seen very little.",
        2: "The scouts guess at ordinary growth, but have seen very little.",
        3: "The scouts guess at a bright future, but have seen very little.",
    },
    Certainty.FAIRLY_SURE: {
        1: "The scouts are fairly sure that growth will be slow.",
        2: "The scouts are fairly sure of ordinary growth.",
        3: "The scouts are fairly sure of a bright future.",
    },
    Certainty.SURE: {
        1: "The scouts have seen enough to know that growth will be slow.",
        2: "The scouts have seen enough to know that growth will be ordinary.",
        3: "The scouts have seen enough to be sure of a bright future.",
    },
}
MOODS = {Mood.UNHAPPY: ("bad", "Unhappy"), Mood.LOYAL: ("good", "Loyal")}


def traits(player: SeriesPlayer) -> list[str]:
    """Their gift and their flaw, if they stand out against both the position and the player's own level."""
    typical = TYPICAL_ATTRIBUTES[player.profile.position]
    above = {name: player.rating(name) - getattr(typical, name) for name in ABILITIES}
    level, (worst, *_, best) = fmean(above.values()), sorted(above, key=above.__getitem__)
    found = {
        _TRAITS[best][0]: above[best] >= max(level + _STANDS_OUT, 1) and player.rating(best) >= 12,
        _TRAITS[worst][1]: above[worst] <= min(level - _STANDS_OUT, -1) and player.rating(worst) <= 12,
        _HOTHEAD: player.rating("aggression") >= _HOT_HEADED_FROM,
    }
    return [words for words, fits in found.items() if fits]


def prospect(player: SeriesPlayer) -> str:
    sure = scouting.certainty(player) is Certainty.SURE
    return (_PROSPECTS if sure else _PERHAPS)[scouting.opinion(player)]


def opinion(player: SeriesPlayer) -> str:
    return _OPINIONS[scouting.certainty(player)][scouting.opinion(player)]
