import re

from rugby.engine import events as ev
from rugby.matches.presentation.public_parts import public_parts
from tests.matches.presentation import simulated


def missed_interception(event):
    return isinstance(event, ev.Passed) and event.outcome == "complete" and event.interceptor is not None


def test_the_page_counts_a_line_break_that_came_of_a_missed_interception():
    def shown(moment):
        table = public_parts(moment.view()).parts["statistics"]
        return sum(map(int, re.search(r'<td>(\d+)<th scope="row">Line breaks<td>(\d+)', table).groups()))

    gained = [
        shown(moments[turn]) - shown(moments[turn - 1])
        for moments in map(simulated.match, range(8))
        for turn in range(1, len(moments))
        if any(map(missed_interception, moments[turn].played.events))
    ]
    assert gained
    assert set(gained) == {1}
