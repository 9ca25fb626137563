"""What a change to a player does on the pitch."""

from rugby.engine.chance import pass_dice
from rugby.engine.rules import laws
from rugby.engine.squad import MAX_ATTRIBUTE

# When it rises, and when it falls.
_EFFECTS = {
    "pace": ("quicker in a chase or a race for the ball", "slower in a chase or a race for the ball"),
    "footwork": ("beats a defender more often", "beats a defender less often"),
    "strength": ("stronger in contact", "weaker in contact"),
    "kicking": ("more kicks and goals come off", "fewer kicks and goals come off"),
    "jumping": ("wins more line-outs and high balls", "wins fewer line-outs and high balls"),
    "aggression": ("gives away more penalties", "gives away fewer penalties"),
}
_ROLLED_ON = {"passing": "throws", "handling": "catches"}
_LOWEST_ROLL = 2  # a 1 always fails


def of_change(attribute: str, before: int, after: int) -> str:
    if attribute not in _ROLLED_ON:
        return _EFFECTS[attribute][after < before]
    rolls, needed = _ROLLED_ON[attribute], pass_dice.needed(after)
    roll = f"{needed}+" if needed >= _LOWEST_ROLL else f"{_LOWEST_ROLL}+, even at −1"
    if needed != pass_dice.needed(before):
        return f"{rolls} now need {roll}"
    bound = laws.GRADE_BOUNDS[pass_dice.grade(after) - 1]
    next_step = f", until {attribute} reaches {bound + 1}" if before < after and bound < MAX_ATTRIBUTE else ""
    return f"{rolls} still need {roll}{next_step}"


def of_points_lost(points: int) -> str:
    return f"−{points} on every attribute but aggression" if points else "at full strength"
