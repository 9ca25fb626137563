import json
import subprocess
import sys
from io import StringIO
from itertools import count
from textwrap import dedent

import pytest
from django.core.management import CommandError, call_command

from rugby import coach
from rugby.coaching.custom_coaches.loading import load
from rugby.coaching.custom_coaches.seat_view import last_turn, seat_view
from rugby.coaching.custom_coaches.simulation import CustomCoach
from rugby.coaching.simulation import Fixture, turns_of
from rugby.engine.button_figures import button_figures
from rugby.engine.calls import Orders
from rugby.engine.events import Replaced
from rugby.engine.legal import legal_calls, replies
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.team import Side
from tests.support.programs import ROOT

pytestmark = pytest.mark.django_db

FIXTURE = Fixture(STARTER_CLUBS[0].squad, STARTER_CLUBS[1].squad, "1:0", "random", "random")
_modules = count()


@pytest.fixture
def written(tmp_path, monkeypatch):
    """Writes the body of a class into the current folder, and returns the name to load it by."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def write(body):
        module = f"bot{next(_modules)}"
        lines = ["import random, sys", "from rugby.coach import *", "class Bot(Coach):"]
        lines += [f"    {line}" for line in dedent(body).strip().splitlines()]
        (tmp_path / f"{module}.py").write_text("\n".join(lines))
        return f"{module}:Bot"

    return write


def simulate(name, *more):
    out = StringIO()
    line = f"simulate --matches 3 --seed 7 --length short --away-coach players --home-coach {name}"
    call_command(*line.split(), *more, stdout=out)
    return out.getvalue()


def test_a_coach_who_leaves_every_call_plays_exactly_as_the_players_do(written):
    name = written("def call(self, view): return 'leave'")
    assert simulate(name, "--json") == simulate("players", "--json")


@pytest.mark.slow
def test_a_coach_who_uses_random_plays_the_same_matches_in_any_number_of_processes(written):
    name = written("luck = random.random()\ndef call(self, view): return random.choice(view.calls)")
    assert simulate(name, "--json") == simulate(name, "--json", "--jobs", "2")
    with pytest.raises(CommandError, match=r"Seed 7, match 1, turn \d+: .* raised SystemExit: 3"):
        simulate(written("def call(self, view): sys.exit(3)"), "--jobs", "2")


def test_the_share_comes_with_its_standard_error():
    results = [json.loads(line) for line in simulate("random", "--json", "--matches", "6").splitlines()]
    leads = [result["home"]["points"] - result["away"]["points"] for result in results]
    shares = [0.5 if lead == 0 else lead > 0 for lead in leads]
    mean = sum(shares) / 6
    error = (sum((share - mean) ** 2 for share in shares) / 5 / 6) ** 0.5
    assert error > 0
    assert f"{mean:.1%} ±{error:.1%}" in " ".join(simulate("random", "--matches", "6").split())


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("def call(self, view):\n    return 1 / 0", r"raised ZeroDivisionError: .* \(bot\d+.py, line 5\)"),
        ("def call(self, view): return random.choice([])", r"raised IndexError: .* \(bot\d+.py, line 4\)"),
        ("def call(self, view): return 'fly'", "called 'fly', which isn't on offer. It could .*, leave"),
        ("def call(self, view): pass", "called None"),
        ("def call(self): pass", "raised TypeError"),
        ("def __init__(self, depth): pass\ndef call(self, view): pass", "missing 1 required"),
        ("def call(self, view): return 'leave'\ndef orders(self, view): pass", "aren't an Orders"),
        ("def call(self, view): return 'leave'\ndef orders(self, view): return Orders('x')", "order 'x'"),
        (
            "def call(self, view): return 'leave'\n"
            "def orders(self, view): return Orders(replacements=[Replacement(0, 7), Replacement(1, 7)])",
            r"ordered Replacement\(off=1, on=7\), which can't be made",
        ),
    ],
)
def test_a_fault_in_play_gets_one_line_with_the_seed_and_the_turn(written, body, says):
    with pytest.raises(CommandError, match=rf"\ASeed 7, match 1, turn \d+: bot\d+:Bot .*{says}.*\Z"):
        simulate(written(body))


def test_a_class_that_cannot_be_loaded_is_told_why(written):
    empty = written("pass")
    for name, says in {
        "nowhere.at_all:Bot": "There is no module nowhere.at_all",
        "mybot.py": "Choose from: computer, .* or package.module:Class",
        empty.replace(":", ".py:"): f"Leave out the .py: {empty}",
        "computer:hard": "Choose from: computer, ",
        empty: r"needs a method call\(self, view\)",
        empty.replace(":Bot", ":Robot"): "has no class called Robot",
        written("def call(:"): r"Importing bot\d+ raised SyntaxError: .*line 4",
        written("import not_installed"): "raised ModuleNotFoundError: No module named 'not_installed'",
    }.items():
        with pytest.raises(CommandError, match=says):
            simulate(name)


def test_orders_stand_until_they_have_been_carried_out(written):
    name = written("""
        def call(self, view): return 'leave'
        def orders(self, view):
            return Orders('offload', (Replacement(0, 7),)) if view.turn < 3 else view.orders
    """)
    home = CustomCoach(name)
    turns = list(turns_of(FIXTURE, (home, CustomCoach(written("def call(self, view): return 'leave'")))))
    changes = [(e.off, e.on) for _, events in turns for e in events if isinstance(e, Replaced)]
    assert (0, 7) in changes
    assert home.orders(turns[-1][0], Side.HOME) == Orders("offload")


def test_a_coach_sees_the_last_turn_and_is_told_the_result_once(written):
    name = written("""
        seen, told = [], []
        def call(self, view):
            self.seen.append((view.turn, view.last_turn))
            return random.choice(view.calls)
        def match_ended(self, view, result):
            self.told.append((view, result))
    """)
    lines = [json.loads(line) for line in simulate("players", "--away-coach", name, "--json").splitlines()]
    bot = load(name)
    scores = [(line["home"]["points"], line["away"]["points"]) for line in lines]
    results = ["drawn" if home == away else "won" if away > home else "lost" for home, away in scores]
    assert [(view.score, view.calls, result) for view, result in bot.told] == list(
        zip(scores, [()] * 3, results, strict=True)
    )
    assert {view.last_turn.events[-1] for view, _ in bot.told} == {"FullTime"}
    assert all((last is None) == (turn == 1) for turn, last in bot.seen)
    with pytest.raises(CommandError, match=r"match 1, full time: .* raised KeyError"):
        simulate(written("def call(self, view): return 'leave'\ndef match_ended(self, *_): {}[1]"))


def test_the_last_turn_has_the_calls_as_they_were_played_and_the_points():
    (before, toss), *turns = turns_of(FIXTURE)
    assert last_turn(toss) is None
    for after, events in turns:
        last = last_turn(events)
        assert last.points == (after.score[0] - before.score[0], after.score[1] - before.score[1])
        assert last.possession == before.attacking
        assert last.call in [call.code for call in legal_calls(before, before.attacking)[:-1]]
        assert last.reply in ([reply.code for reply in replies(before)] or [None])
        assert ("TryScored" in last.events) == (max(last.points) >= 5)
        before = after
    assert sum(before.score) > 0


def test_the_view_has_every_legal_call_with_the_odds_on_its_button():
    for state, _ in turns_of(FIXTURE):
        if state.over:
            break
        shown = button_figures(state)
        attack, defence = (
            seat_view(state, side, legal_calls(state, side), shown, Orders())
            for side in (state.attacking, state.attacking.other)
        )
        assert (attack.attacking, defence.attacking, attack.us) == (True, False, defence.them)
        assert [call.code for call in attack.calls] == [call.code for call in shown] + ["leave"]
        for call, figures in zip(attack.calls, shown.values(), strict=False):
            assert (call.chance, call.risk) == pytest.approx((figures.chance, figures.risk), abs=1e-4)
            assert list(call.against) == [reply.code for reply in replies(state)]
            for reply in defence.calls[: len(call.against)]:
                assert call.against[reply.code] + reply.against[call.code] == pytest.approx(1, abs=2e-4)


def test_the_public_module_needs_nothing_else():
    program = "import rugby.coach, sys; print([m for m in sys.modules if m.startswith(('django', 'rugby.'))])"
    printed = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True).stdout
    assert printed == "['rugby.coach']\n"
    assert coach.__all__ == [
        "Call",
        "Coach",
        "LastTurn",
        "MatchCopy",
        "Orders",
        "Player",
        "Replacement",
        "Team",
        "View",
    ]
