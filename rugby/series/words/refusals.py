"""Why a decision was refused, for the manager who made it."""

from rugby.clubs.skills import skill_name
from rugby.series.words.labels import matches, money
from rugby.series.world import numbers, refusals


def explain(error: refusals.RefusedError) -> str:
    match error:
        case refusals.OverBudgetError(pro, cost, room):
            deed = "Releasing" if pro.seasons_left else "Signing"
            return f"{deed} {pro.name} would cost {money(cost)}, and the budget has room for {money(room)}."
        case refusals.UnavailableError(pro) if pro.injured_for:
            return f"{pro.name} is injured, and misses {matches(pro.out_for)}."
        case refusals.UnavailableError(pro) if pro.banned_for:
            return f"{pro.name} is banned for {matches(pro.banned_for)}."
        case refusals.UnavailableError(pro):
            return f"{pro.name} is out of contract."
        case refusals.NotTravellingError(pro):
            return f"{pro.name} didn't travel to this tournament."
        case refusals.WrongNumberError(picked, needed):
            return f"Pick {needed} different players, not {picked}."
        case refusals.SquadTooSmallError(size, needed):
            return f"The squad would be too small: it needs {needed} players, and would have {size}."
        case refusals.SquadFullError():
            return f"The squad is full at {numbers.LARGEST_SQUAD} players. Release one first."
        case refusals.UnderContractError(pro):
            return f"{pro.name} is under contract already."
        case refusals.ContractLengthError():
            return f"A contract is for 1 to {numbers.LONGEST_CONTRACT} seasons."
        case refusals.TooLittleExperienceError(pro, skill, cost):
            return f"{skill_name(skill)} takes {cost} experience, and {pro.name} has {pro.experience}."
        case refusals.CannotLearnError(pro, skill) if skill in pro.player.skills:
            return f"{pro.name} has {skill_name(skill)} already."
        case refusals.CannotLearnError(pro, skill):
            return (
                f"{pro.name} can't learn {skill_name(skill)}: a player learns up to "
                f"{numbers.MOST_EXTRA_SKILLS} skills besides Pass and Catch, and no handicap."
            )
        case refusals.NoSuchPlayerError():
            return "That player has moved on."
    raise error
