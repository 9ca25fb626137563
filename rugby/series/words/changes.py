"""Changes to players in words: what, why, and what it does on the pitch."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from rugby.clubs.skills import skill_meaning, skill_name, skill_with_gist
from rugby.engine.rules.editions import LATEST
from rugby.engine.squad import Skill
from rugby.matches.presentation.words.numbers import counted
from rugby.series.words import attribute_effects, dilemmas
from rugby.series.words.labels import matches, money
from rugby.series.world import numbers
from rugby.series.world.changes import Cause, Change, ChangeKind
from rugby.series.world.dilemmas.kinds import Answer
from rugby.series.world.player import Mood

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
    Cause.NOT_SIGNED: "from the academy",
    Cause.OUTBID: "a better offer",
    Cause.DILEMMA: "the answer to a dilemma",
    Cause.ADVICE: "your assistant’s decision",
    Cause.PLAYED_HURT: "broke down after playing hurt",
    Cause.PROMISE_KEPT: "you kept your promise",
    Cause.PROMISE_BROKEN: "you broke your promise",
}
_MOODS = {
    Mood.UNHAPPY: ("is unhappy", "gains nothing from training, and is harder to keep", False),
    Mood.CONTENT: ("is content", "", True),
    Mood.LOYAL: ("is loyal", "will stay for less when other clubs bid", True),
}
_FAREWELLS = {
    Cause.RETIRED: "{name} has retired, aged {age}.",
    Cause.RELEASED: "{name} has been released, aged {age}.",
    Cause.OUTBID: "{name} has left for {club}, who made the better offer.",
}
_CONTRACT_ENDED = "{name} has left at the end of a contract, aged {age}."
_BY_IMPORTANCE = (
    *(ChangeKind.ANSWER, ChangeKind.MOOD, ChangeKind.POACHED, ChangeKind.INJURY, ChangeKind.BAN),
    *(ChangeKind.LEFT, ChangeKind.JOINED, ChangeKind.CONTRACT, ChangeKind.LEFT_OUT),
    *(ChangeKind.SKILL, ChangeKind.ATTRIBUTE, ChangeKind.KNOCKS, ChangeKind.TIREDNESS, ChangeKind.EXPERIENCE),
)


class ChangeLine(Struct, frozen=True):
    player: int
    name: str
    what: str
    cause: str
    effect: str  # may be empty
    good: bool


def summarise(changes: Iterable[Change]) -> list[ChangeLine]:
    """Takes changes in the order that they happened. Returns those that matter, the most important first."""
    news: list[Change] = []
    running: dict[tuple[int, ChangeKind, str], Change] = {}
    for change in changes:
        if change.what in (ChangeKind.TIREDNESS, ChangeKind.KNOCKS, ChangeKind.ATTRIBUTE):
            key = change.player, change.what, change.subject
            running[key] = replace(change, before=running.get(key, change).before)
        else:
            news.append(change)
    kept = filter(_is_news, [*news, *running.values()])
    return [line(change) for change in sorted(kept, key=lambda change: _BY_IMPORTANCE.index(change.what))]


def _is_news(change: Change) -> bool:
    match change.what:
        case ChangeKind.INJURY | ChangeKind.BAN:
            return change.after > change.before or not change.after
        case ChangeKind.TIREDNESS if change.cause is Cause.REST:
            return change.after < change.before
        case ChangeKind.TIREDNESS:
            # Tiredness that costs only one point is normal, and the next break removes it.
            return change.after > change.before and change.after >= 2 * LATEST.fatigue_per_point
        case ChangeKind.KNOCKS | ChangeKind.LEFT_OUT:
            return change.after > change.before
        case ChangeKind.ATTRIBUTE:
            return change.after != change.before
    return change.what is not ChangeKind.EXPERIENCE


def line(change: Change) -> ChangeLine:
    what, effect, good = _words(change)
    name = "" if change.what is ChangeKind.ANSWER else change.name  # Its sentence has the name in it.
    return ChangeLine(change.player, name, what, _CAUSES[change.cause], effect, good)


def farewell(leaving: Change) -> str:
    sentence = _FAREWELLS.get(leaving.cause, _CONTRACT_ENDED)
    return sentence.format(name=leaving.name, age=leaving.after, club=leaving.subject)


def _words(change: Change) -> tuple[str, str, bool]:
    before, after, subject = change.before, change.after, change.subject
    match change.what:
        case ChangeKind.ANSWER:
            sentence = dilemmas.ANSWERS[Answer(subject)].afterwards
            return sentence.format(name=change.name, **dilemmas.RULES), "", True
        case ChangeKind.MOOD:
            return _MOODS[Mood(after)]
        case ChangeKind.POACHED:
            return f"left for {subject}", f"{money(after)} a season", False
        case ChangeKind.LEFT_OUT:
            return "left out", f"misses {matches(after)}", False
        case ChangeKind.ATTRIBUTE:
            good = (after > before) != (subject == "aggression")
            effect = attribute_effects.of_change(subject, before, after)
            return f"{subject} {before} → {after}", effect, good
        case ChangeKind.SKILL if subject == Skill.STUNTY:
            return f"shook off {skill_with_gist(Skill.STUNTY)}", "passes lose their −1", True
        case ChangeKind.SKILL:
            meaning = skill_meaning(Skill(subject))
            return f"learnt {skill_name(Skill(subject))}", meaning[0].lower() + meaning[1:].rstrip("."), True
        case ChangeKind.EXPERIENCE:
            return f"experience {before} → {after}", "", True
        case ChangeKind.TIREDNESS:
            effect = attribute_effects.of_points_lost(after // LATEST.fatigue_per_point)
            return f"tiredness {before} → {after}", effect, after < before
        case ChangeKind.KNOCKS:
            what = f"carrying {counted(after, 'knock')}" if after else "over the knock"
            return what, attribute_effects.of_points_lost(after * LATEST.knock_points), after < before
        case ChangeKind.INJURY | ChangeKind.BAN if after:
            what = "injured" if change.what is ChangeKind.INJURY else "banned"
            return what, f"misses {matches(after)}", after < before
        case ChangeKind.INJURY | ChangeKind.BAN if change.cause is Cause.SHORT_HANDED:
            return "back early", "can be picked", False
        case ChangeKind.INJURY | ChangeKind.BAN:
            return "fit again" if change.what is ChangeKind.INJURY else "ban served", "can be picked", True
        case ChangeKind.JOINED if change.cause is Cause.ACADEMY:
            return f"is on offer: a {subject}, aged {after}", "joins only if signed", True
        case ChangeKind.JOINED:
            return f"arrives: a {subject}, aged {after}", "", True
        case ChangeKind.CONTRACT if after:
            return f"signed for {counted(after, 'season')}", f"{money(int(subject))} a season", True
        case ChangeKind.CONTRACT:
            return "out of contract", "leaves unless signed again", False
        case ChangeKind.LEFT if change.cause is Cause.NOT_SIGNED:
            return "wasn’t signed", "", False
        case ChangeKind.LEFT:
            how = "retired" if change.cause is Cause.RETIRED else "left"
            return f"{how} at {after}", f"one {subject} fewer", False
