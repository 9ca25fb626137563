"""A straight knock-out, with byes for the top seeds."""

from collections.abc import Mapping

from rugby.competitions.formats.brackets import bracket, seeded_order
from rugby.competitions.formats.format import Format, Progress
from rugby.competitions.formats.ties import LoserOf, Source, Tie


class KnockOut(Format):
    def __init__(self, size: int, seed: str) -> None:
        lines = seeded_order(1 << (size - 1).bit_length())
        sides = [club if club < size else None for club in lines]
        super().__init__(size, seed, [], bracket(sides, round=1, for_place=1, losers_play_on=False))

    def _places(self, progress: Progress, known: Mapping[Source, int]) -> list[int]:
        """Of those who went out in one round, the narrower defeat comes first, and then the higher seed."""

        def standing(tie: Tie) -> tuple[int, bool, int, int]:
            score = progress.played[tie.key].score
            home, away = score.points
            return -tie.round, score.conceded_by is not None, abs(home - away), known[LoserOf(tie.key)]

        beaten = [known[LoserOf(tie.key)] for tie in sorted(self.ties[:-1], key=standing)]
        return super()._places(progress, known) + beaten
