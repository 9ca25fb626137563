"""The competition that a match is part of, as the match's page shows it."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class CompetitionLink:
    name: str  # "Friday Sevens"
    stage: str  # "Cup semi-final"
    url: str
    link_id: str  # the unguessable part of the URL: the id of the tournament, league or series
    # A template to show above the way back, to a spectator or at full time. It is given `extra`.
    template: str = ""
    extra: dict[str, object] = field(default_factory=dict)
