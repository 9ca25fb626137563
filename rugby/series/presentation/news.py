"""A tournament's stories and a season's awards, with their links."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.urls import reverse

from rugby.competitions.presentation.rounds import ordinal
from rugby.series.models import Award, Series, Tournament
from rugby.series.words.labels import matches
from rugby.series.words.news import HEADLINES, PRIZES
from rugby.series.world.awards import Prize
from rugby.series.world.club import Club, Division
from rugby.series.world.news import Headline, Story


@dataclass(frozen=True)
class Link:
    words: str
    url: str


def stories(series: Series, tournament: Tournament, clubs: Sequence[Club]) -> list[Link]:
    return [Link(_sentence(story, clubs), _url(series, story, clubs)) for story in tournament.stories]


def _sentence(story: Story, clubs: Sequence[Club]) -> str:
    gaps = {"club": clubs[story.club].name, "name": story.name, "number": story.figures[0]}
    if story.other is not None:
        gaps |= {"other": clubs[story.other].name, "score": "{}–{}".format(*story.figures)}
    if story.headline is Headline.UPSET:
        gaps["rank"], gaps["other_rank"] = map(ordinal, story.figures[2:])
    return HEADLINES[story.headline].format(**gaps)


def _url(series: Series, story: Story, clubs: Sequence[Club]) -> str:
    if story.match:
        return reverse("match", args=[story.match])
    if any(club.has(story.player) for club in clubs):
        return reverse("series:player", args=[series.pk, story.player])
    return reverse("series:club", args=[series.pk, story.club])


@dataclass(frozen=True)
class ShownAward:
    award: Award
    club: Club
    deed: Link  # with no address, except for the try

    @property
    def prize(self) -> str:
        return PRIZES[Prize(self.award.prize)]


@dataclass(frozen=True)
class DivisionAwards:
    division: Division
    singles: list[ShownAward]
    team: list[ShownAward]


def awards(series: Series, season: int, clubs: Sequence[Club], first: int) -> list[DivisionAwards]:
    """The division `first` comes first. A season that ended before there were awards has none."""
    shown = [
        ShownAward(award, clubs[award.club_id], _deed(award, clubs))
        for award in series.awards.filter(season=season)
    ]
    return [
        DivisionAwards(
            division,
            [each for each in its if each.award.prize != Prize.TEAM],
            [each for each in its if each.award.prize == Prize.TEAM],
        )
        for division in sorted(Division, key=lambda division: division != first)
        if (its := [each for each in shown if each.award.division == division])
    ]


def _deed(award: Award, clubs: Sequence[Club]) -> Link:
    figures = award.figures
    if award.prize == Prize.TRY:
        words = "Watch the {metres} m run against {club}".format(
            club=clubs[figures["against"]].name, **figures
        )
        return Link(words, f"{reverse('match', args=[figures['match']])}replay/?turn={figures['turn']}")
    sentence = "1 try in {matches}" if figures["tries"] == 1 else "{tries} tries in {matches}"
    return Link(sentence.format(tries=figures["tries"], matches=matches(figures["matches"])), "")
