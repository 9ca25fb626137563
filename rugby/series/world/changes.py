"""A record of each thing that happens to a player, for the news on the series' pages."""

from enum import StrEnum

from msgspec import Struct

from rugby.series.world.player import SeriesPlayer


class ChangeKind(StrEnum):
    """Each says what a change's `subject`, `before` and `after` hold."""

    ATTRIBUTE = "attribute"  # its name, and its values
    SKILL = "skill"  # the skill, and the experience held. Stunty is shed; any other is learnt
    EXPERIENCE = "experience"  # the experience held
    TIREDNESS = "tiredness"  # its values
    KNOCKS = "knocks"  # how many
    INJURY = "injury"  # matches to miss
    BAN = "ban"  # matches to miss
    JOINED = "joined"  # the position, and the age in `after`
    CONTRACT = "contract"  # the wage, and the seasons left
    LEFT = "left"  # the position, and the age in `after`
    POACHED = "poached"  # the club that the player has left for, and the wage there in `after`
    MOOD = "mood"  # its values
    LEFT_OUT = "left-out"  # matches to miss
    ANSWER = "answer"  # to a dilemma. One that is about no player has the id 0 and no name


class Cause(StrEnum):
    MATCH = "match"
    STRAIN = "strain"
    RED_CARD = "red-card"
    YELLOW_CARDS = "yellow-cards"
    RECOVERY = "recovery"  # or a ban served
    SHORT_HANDED = "short-handed"  # the club couldn't make up its numbers otherwise
    TRAINING = "training"
    REST = "rest"
    EXPERIENCE = "experience"
    GROWTH = "growth"
    AGE = "age"
    RETIRED = "retired"
    ACADEMY = "academy"
    SIGNED = "signed"
    RENEWED = "renewed"
    RELEASED = "released"
    CONTRACT_ENDED = "contract-ended"
    NOT_SIGNED = "not-signed"  # the club passed over its academy's youngster
    OUTBID = "outbid"
    DILEMMA = "dilemma"  # the manager's answer to one
    ADVICE = "advice"  # the assistant's answer to one
    PLAYED_HURT = "played-hurt"
    PROMISE_KEPT = "promise-kept"
    PROMISE_BROKEN = "promise-broken"


class Change(Struct, frozen=True, array_like=True):
    player: int
    name: str
    what: ChangeKind
    cause: Cause
    before: int = 0
    after: int = 0
    subject: str = ""


def field_changes(
    before: SeriesPlayer, after: SeriesPlayer, what: ChangeKind, cause: Cause, field: str
) -> list[Change]:
    """The change in one of a player's numbers, if there is one."""
    old, new = getattr(before, field), getattr(after, field)
    return [Change(after.id, after.name, what, cause, old, new)] if old != new else []


def condition_changes(before: SeriesPlayer, after: SeriesPlayer, cause: Cause) -> list[Change]:
    return [
        *field_changes(before, after, ChangeKind.INJURY, cause, "injured_for"),
        *field_changes(before, after, ChangeKind.BAN, cause, "banned_for"),
        *field_changes(before, after, ChangeKind.LEFT_OUT, cause, "left_out_for"),
        *field_changes(before, after, ChangeKind.KNOCKS, cause, "knocks"),
        *field_changes(before, after, ChangeKind.TIREDNESS, cause, "tiredness"),
    ]


def attribute_changes(
    before: SeriesPlayer, after: SeriesPlayer, cause: Cause, attribute: str
) -> list[Change]:
    old, new = before.rating(attribute), after.rating(attribute)
    return (
        [Change(after.id, after.name, ChangeKind.ATTRIBUTE, cause, old, new, attribute)] if old != new else []
    )


def transfer(player: SeriesPlayer, what: ChangeKind, cause: Cause) -> Change:
    return Change(
        player.id, player.name, what, cause, after=player.age, subject=player.profile.position.value
    )


def new_contract(signed: SeriesPlayer, cause: Cause) -> Change:
    return Change(
        signed.id, signed.name, ChangeKind.CONTRACT, cause, 0, signed.seasons_left, str(signed.wage)
    )
