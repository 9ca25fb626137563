from rugby.engine.legal import legal_calls, replies
from rugby.engine.odds import call_odds


def all_odds(state):
    """Of every call of the attack, but leaving it to the player, against every reply."""
    calls = legal_calls(state, state.attacking)[:-1]
    return [call_odds(state, call, reply) for call in calls for reply in replies(state) or [None]]
