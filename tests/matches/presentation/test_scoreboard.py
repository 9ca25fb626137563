from msgspec.structs import replace

from rugby.matches.models.packing import PlayedTurn
from rugby.matches.presentation.scoreboard import live_scoreboard, replayed_scoreboards
from tests.engine.any_match import Mayhem, any_match
from tests.matches.presentation import simulated


def test_a_replay_shows_the_score_and_the_sin_bin_as_they_stood_live():
    """These dice make cards common."""
    view, with_cards = simulated.match(0)[0].view(), 0
    for seed in range(8):
        played = [(state, events) for *_, state, events in any_match(seed, Mayhem)]
        turns = [PlayedTurn(state.turn - 1, events, None, state.score, 0.5) for state, events in played]
        for (state, _), board in zip(played, replayed_scoreboards(played[-1][0], turns), strict=True):
            live = live_scoreboard(replace(view, state=state))
            assert (board.score, board.clock, board.cards) == (live.score, live.clock, live.cards)
            with_cards += any(board.cards)
    assert with_cards
