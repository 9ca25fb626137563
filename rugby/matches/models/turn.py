"""A match's turns: a row each while it is played, and one archive once it is over.

Read them with `stored_turns`, which finds them in either, or replays a simulated match's script.
"""

from dataclasses import dataclass

from django.db import models

from rugby.matches.models import packing
from rugby.matches.models.match import Match
from rugby.matches.models.packing import Inputs, PlayedTurn
from rugby.matches.models.script import Script


class Turn(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    number = models.PositiveIntegerField()
    packed_play = models.BinaryField()  # a `PlayedTurn`
    packed_inputs = models.BinaryField()  # its `Inputs`

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="a_turn_is_played_once")]

    def __str__(self) -> str:
        return f"Turn {self.number}"


class Archive(models.Model):
    """All the turns of a finished match. They repeat each other, so together they compress to a sixth."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True)
    packed_turns = models.BinaryField()  # a bundle: turn 0's play, its inputs, turn 1's play, and so on

    def __str__(self) -> str:
        return f"Archive of match {self.pk}"


@dataclass(frozen=True, slots=True)
class StoredTurn:
    """A turn's JSON, in the format that it was written in. Each half is decoded when it is asked for."""

    number: int
    play_json: bytes
    inputs_json: bytes

    @property
    def played(self) -> PlayedTurn:
        return packing.decode(self.play_json, PlayedTurn)

    @property
    def inputs(self) -> Inputs:
        return packing.decode(self.inputs_json, Inputs)


def stored_turns(match_id: str, since: int = 0, before: int | None = None) -> list[StoredTurn]:
    """In order, from number `since` and short of `before`. The toss is turn 0."""
    rows = Turn.objects.filter(match_id=match_id, number__gte=since)
    if before is not None:
        rows = rows.filter(number__lt=before)
    # Rows first: if the match is archived between the two queries, the second finds the archive.
    turns = [
        StoredTurn(number, packing.inflate(play), packing.inflate(inputs))
        for number, play, inputs in rows.values_list("number", "packed_play", "packed_inputs")
    ]
    return turns or _archived_turns(match_id)[since:before]


def _archived_turns(match_id: str) -> list[StoredTurn]:
    if archive := Archive.objects.filter(pk=match_id).first():
        texts = packing.unbundle(archive.packed_turns)
        pairs = list(zip(texts[::2], texts[1::2], strict=True))
    else:
        script = Script.objects.filter(pk=match_id).first()
        pairs = script.replayed.turns if script else []
    return [StoredTurn(number, play, inputs) for number, (play, inputs) in enumerate(pairs)]
