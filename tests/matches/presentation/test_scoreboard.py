from rugby.matches.presentation.scoreboard import live_scoreboard, replayed_scoreboards
from tests.matches.presentation import simulated


def test_a_replay_shows_the_score_and_the_sin_bin_as_they_stood_live():
    with_cards = 0
    for moments in map(simulated.match, range(simulated.MATCHES)):
        replayed = replayed_scoreboards(moments[-1].state, [moment.played for moment in moments])
        for moment, board in zip(moments, replayed, strict=True):
            live = live_scoreboard(moment.view())
            assert (board.score, board.clock, board.cards) == (live.score, live.clock, live.cards)
            with_cards += any(board.cards)
    assert with_cards
