"""What a club likes to do. Below Master the computer has these habits, and a rival can find them."""

from functools import lru_cache
from statistics import fmean

from msgspec import Struct

from rugby.engine.calls import DEFENCES, Kind
from rugby.engine.matchups import MATCHUPS, MOVE_OF, Matchup, Move
from rugby.engine.squad import LINE_UP, STARTERS, TYPICAL_ATTRIBUTES, Attributes
from rugby.engine.state import State
from rugby.engine.team import Side, Team

# The attributes that a squad needs for each habit.
_ATTACKS = {
    Move.CARRY: ("strength",),
    Move.WIDE: ("pace", "passing", "kicking"),
    Move.SWITCH: ("footwork", "handling"),
}
_DEFENCES = {
    Kind.BLITZ: ("aggression", "jumping", "kicking"),
    Kind.HOLD: ("strength",),
    Kind.DRIFT: ("pace", "footwork", "handling"),
}
_TYPICAL = [TYPICAL_ATTRIBUTES[position] for position in LINE_UP]
# What a club takes up when it gives up a habit.
_NEXT_MOVE = {Move.CARRY: Move.SWITCH, Move.SWITCH: Move.WIDE, Move.WIDE: Move.CARRY}
_NEXT_DEFENCE = {Kind.HOLD: Kind.BLITZ, Kind.BLITZ: Kind.DRIFT, Kind.DRIFT: Kind.HOLD}
_FOR_THE_ATTACK = {Matchup.THROUGH: 1, Matchup.EVEN: 0, Matchup.SMOTHERED: -1}


class Style(Struct, frozen=True):
    """A favourite move and a favourite defence. None is no habit."""

    attack: Move | None
    defence: Kind | None

    def favourite(self, attacking: bool) -> Move | Kind | None:
        return self.attack if attacking else self.defence


def club_style(team: Team) -> Style:
    """By what the starting seven are best at, so it is the same all through a match."""
    return _style_of(tuple([athlete.player.attributes for athlete in team.athletes[:STARTERS]]))


def after_punishment(style: Style, state: State, side: Side, patience: int) -> Style:
    """A habit that has been read `patience` more times than it has paid gives way to another."""
    attack, defence, attack_losses, defence_losses = style.attack, style.defence, 0, 0
    for exchange in state.exchanges:
        if exchange.reply not in DEFENCES:
            continue
        move = MOVE_OF[exchange.call]
        gained = _FOR_THE_ATTACK[MATCHUPS[move][exchange.reply]]
        if exchange.attacking is side and move is attack:
            attack_losses -= gained
            if attack_losses >= patience:
                attack, attack_losses = _NEXT_MOVE[move], 0
        elif exchange.attacking is not side and exchange.reply is defence:
            defence_losses += gained
            if defence_losses >= patience:
                defence, defence_losses = _NEXT_DEFENCE[exchange.reply], 0
    return Style(attack, defence)


@lru_cache(maxsize=256)
def _style_of(starters: tuple[Attributes, ...]) -> Style:
    def above_typical(names: tuple[str, ...]) -> float:
        pairs = zip(starters, _TYPICAL, strict=True)
        return fmean(getattr(own, name) - getattr(usual, name) for own, usual in pairs for name in names)

    return Style(
        max(_ATTACKS, key=lambda move: above_typical(_ATTACKS[move])),
        max(_DEFENCES, key=lambda defence: above_typical(_DEFENCES[defence])),
    )
