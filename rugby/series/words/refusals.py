"""Why a decision was refused, for the manager who made it."""

from rugby.clubs.skills import skill_name
from rugby.series.words.labels import matches, money
from rugby.series.world import numbers, refusals


def explain(error: refusals.NotAllowedError) -> str:
    match error:
        case refusals.OverBudgetError(player, cost, room):
            deed = "Releasing" if player.seasons_left else "Signing"
            return (
                f"{deed} {player.name} would cost {money(cost)}, and the budget has room for {money(room)}."
            )
        case refusals.UnavailableError(player) if player.injured_for:
            return f"{player.name} is injured, and misses {matches(player.out_for)}."
        case refusals.UnavailableError(player) if player.banned_for:
            return f"{player.name} is banned for {matches(player.banned_for)}."
        case refusals.UnavailableError(player) if player.left_out_for:
            return f"You have left {player.name} out for {matches(player.left_out_for)}."
        case refusals.UnavailableError(player):
            return f"{player.name} is out of contract."
        case refusals.NotTravellingError(player):
            return f"{player.name} didn't travel to this tournament."
        case refusals.WrongNumberError(picked, needed):
            return f"Pick {needed} different players, not {picked}."
        case refusals.SquadTooSmallError(size, needed):
            return f"The squad would be too small: it needs {needed} players, and would have {size}."
        case refusals.TooFewFitError():
            return f"That would leave fewer than {numbers.TRAVELLING} players who are fit and not banned."
        case refusals.SquadFullError():
            return f"The squad is full at {numbers.LARGEST_SQUAD} players. Release one first."
        case refusals.UnderContractError(player):
            return f"{player.name} is under contract already."
        case refusals.ContractLengthError():
            return f"A contract is for 1 to {numbers.LONGEST_CONTRACT} seasons."
        case refusals.TooLittleExperienceError(player, skill, cost):
            return f"{skill_name(skill)} takes {cost} experience, and {player.name} has {player.experience}."
        case refusals.CannotLearnError(player, skill) if skill in player.profile.skills:
            return f"{player.name} has {skill_name(skill)} already."
        case refusals.CannotLearnError(player, skill):
            return (
                f"{player.name} can't learn {skill_name(skill)}: a player learns up to "
                f"{numbers.MOST_EXTRA_SKILLS} skills besides Pass and Catch, and no handicap."
            )
        case refusals.NoSuchPlayerError():
            return "That player has moved on."
    raise error
