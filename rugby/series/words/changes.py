"""Changes to players in words: what, why, and what it does on the pitch."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from rugby.clubs.skills import skill_meaning, skill_name
from rugby.engine.rules.editions import LATEST
from rugby.engine.squad import Skill
from rugby.matches.presentation.words.numbers import counted
from rugby.series.words import effects
from rugby.series.words.labels import matches, money
from rugby.series.world import numbers
from rugby.series.world.changes import Cause, Change, What

_CAUSES = {
    Cause.MATCH: "in a match",
    Cause.STRAIN: "a strain, which tiredness makes likelier",
    Cause.RED_CARD: "a red card",
    Cause.YELLOW_CARDS: f"{numbers.YELLOW_CARDS_FOR_A_BAN} yellow cards in one tournament",
    Cause.RECOVERY: "with time",
    Cause.SHORT_HANDED: "the squad was short",
    Cause.TRAINING: "training",
    Cause.REST: "rest",
    Cause.EXPERIENCE: "experience",
    Cause.GROWTH: "still growing",
    Cause.AGE: "age",
    Cause.RETIRED: "age",
    Cause.ACADEMY: "from the academy",
    Cause.SIGNED: "a free player",
    Cause.RENEWED: "a new contract",
    Cause.RELEASED: "released",
    Cause.CONTRACT_ENDED: "the contract ran out",
}
_BY_IMPORTANCE = (
    *(What.INJURY, What.BAN, What.LEFT, What.JOINED, What.CONTRACT),
    *(What.SKILL, What.ATTRIBUTE, What.KNOCKS, What.TIREDNESS, What.EXPERIENCE),
)


class Line(Struct, frozen=True):
    player: int
    name: str
    what: str
    cause: str
    effect: str  # may be empty
    good: bool


def digest(changes: Iterable[Change]) -> list[Line]:
    """Of changes in the order that they happened, those worth a manager's time, the weightiest first."""
    news: list[Change] = []
    running: dict[tuple[int, What, str], Change] = {}
    for change in changes:
        if change.what in (What.TIREDNESS, What.KNOCKS, What.ATTRIBUTE):
            key = change.player, change.what, change.subject
            running[key] = replace(change, before=running.get(key, change).before)
        else:
            news.append(change)
    kept = filter(_is_news, [*news, *running.values()])
    return [line(change) for change in sorted(kept, key=lambda change: _BY_IMPORTANCE.index(change.what))]


def _is_news(change: Change) -> bool:
    match change.what:
        case What.INJURY | What.BAN:
            return change.after > change.before or not change.after
        case What.TIREDNESS:
            # Most of a side ends a tournament a point down, which the break mends.
            return change.after > change.before and change.after >= 2 * LATEST.fatigue_per_point
        case What.KNOCKS:
            return change.after > change.before
        case What.ATTRIBUTE:
            return change.after != change.before
    return change.what is not What.EXPERIENCE


def line(change: Change) -> Line:
    what, effect, good = _words(change)
    return Line(change.player, change.name, what, _CAUSES[change.cause], effect, good)


def _words(change: Change) -> tuple[str, str, bool]:
    before, after, subject = change.before, change.after, change.subject
    match change.what:
        case What.ATTRIBUTE:
            return (
                f"{subject} {before} → {after}",
                effects.of_attribute(subject, before, after),
                after > before,
            )
        case What.SKILL if subject == Skill.STUNTY:
            return f"shook off {skill_name(Skill.STUNTY)}", "throws lose their −1", True
        case What.SKILL:
            meaning = skill_meaning(Skill(subject))
            return f"learnt {skill_name(Skill(subject))}", meaning[0].lower() + meaning[1:].rstrip("."), True
        case What.EXPERIENCE:
            return f"experience {before} → {after}", "", True
        case What.TIREDNESS:
            effect = effects.of_points_lost(after // LATEST.fatigue_per_point)
            return f"tiredness {before} → {after}", effect, after < before
        case What.KNOCKS:
            what = f"carrying {counted(after, 'knock')}" if after else "over the knock"
            return what, effects.of_points_lost(after * LATEST.knock_points), after < before
        case What.INJURY | What.BAN if after:
            what = "injured" if change.what is What.INJURY else "banned"
            return what, f"misses {matches(after)}", after < before
        case What.INJURY | What.BAN:
            early = change.cause is Cause.SHORT_HANDED
            what = "back early" if early else "fit again" if change.what is What.INJURY else "ban served"
            return what, "can be picked", not early
        case What.JOINED:
            return f"arrives: a {subject}, aged {after}", "", True
        case What.CONTRACT if after:
            return f"signed for {counted(after, 'season')}", f"{money(int(subject))} a season", True
        case What.CONTRACT:
            return "out of contract", "leaves unless signed again", False
        case What.LEFT:
            return (
                f"{'retired' if change.cause is Cause.RETIRED else 'left'} at {after}",
                f"one {subject} fewer",
                False,
            )
