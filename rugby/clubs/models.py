"""Clubs and players as they are stored. A match copies them at kick-off, so they can change at any time."""

import re
import secrets
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from django.urls import reverse
from msgspec import UNSET

from rugby import hooks
from rugby.accounts.lookalikes import skeleton, skeletons
from rugby.accounts.models import Manager
from rugby.accounts.name_rules import validate_name
from rugby.accounts.names import fold, tidy, validate_printable
from rugby.clubs.artwork.faces import seed_from_name, seed_of
from rugby.clubs.skills import skill_name
from rugby.engine import squad
from rugby.engine.squad import (
    ATTRIBUTE_NAMES,
    MAX_ATTRIBUTE,
    MIN_ATTRIBUTE,
    Attributes,
    Position,
    Pronoun,
    Skill,
)

CLUB_NAME_LENGTH = 40
SHORT_NAME_LENGTH = 20
PLAYER_NAME_LENGTH = 60
HIGHEST_NUMBER = 99
MOST_PLAYERS = 99  # in a club
MOST_CLUBS = 20  # that a manager may make
MOST_OTHERS_LISTED = 40  # of the clubs with no owner, in a picker; the rest are played from their own pages
NAME_TAKEN = "Another club has that name."
PRONOUNS = [(pronoun.value, pronoun.capitalize()) for pronoun in Pronoun]

_SHARE_KEY = re.compile(r"[0-9a-f]{32}")

validate_colour = RegexValidator(r"\A#[0-9a-fA-F]{6}\Z", "Give a colour as # and six hex digits: #1f5fbf.")


class ClubQuerySet(models.QuerySet["Club"]):
    def not_hidden(self) -> "ClubQuerySet":
        return self.filter(is_hidden=False)

    def starters(self) -> "ClubQuerySet":
        return self.not_hidden().filter(is_starter=True).order_by("pk")

    def playable_by(self, manager: Manager | None) -> "ClubQuerySet":
        """What a picker lists: the manager's own clubs, the starters, and the first few other open ones."""
        others = Club.objects.not_hidden().filter(owner=None, is_starter=False).order_by("pk")
        allowed = models.Q(owner=None, is_starter=True) | models.Q(pk__in=others[:MOST_OTHERS_LISTED])
        if manager is not None:
            allowed |= models.Q(owner=manager)
        return self.not_hidden().filter(allowed).order_by(models.F("owner").asc(nulls_last=True), "pk")

    def visible_to(self, manager_id: int | None, share_key: str = "") -> "ClubQuerySet":
        """The clubs whose pages a manager, or a stranger, may open. Admins may open every club.

        This is the one rule for who sees a club: every page, list, form and API answer goes through it.
        """
        allowed = models.Q(owner=None) | models.Q(is_published=True)
        if _SHARE_KEY.fullmatch(share_key):
            allowed |= models.Q(share_key=share_key)
        allowed &= models.Q(is_hidden=False)
        if manager_id is not None:
            allowed |= models.Q(owner=manager_id)
        return self.filter(allowed)

    def listed(self) -> "ClubQuerySet":
        """The clubs that a public page may list or link to."""
        return self.visible_to(None)

    def shared_by(self, share_key: str) -> "ClubQuerySet":
        """The club that a share link leads to, if there is one."""
        is_key = _SHARE_KEY.fullmatch(share_key)
        return self.visible_to(None, share_key).filter(share_key=share_key) if is_key else self.none()

    def named(self, name: str) -> "ClubQuerySet":
        # PostgreSQL raises an error for any text that holds a null character.
        return self.none() if "\0" in name else self.filter(folded_name=fold(name))

    def named_like(self, name: str) -> "ClubQuerySet":
        """Those whose name is this one, or could be taken for it."""
        return self.none() if "\0" in name else self.named(name) | self.filter(skeleton__in=skeletons(name))


class Club(models.Model):
    name = models.CharField(max_length=CLUB_NAME_LENGTH, validators=[validate_printable])
    # SQLite can ignore case only in ASCII, so names are compared by this.
    folded_name = models.TextField(unique=True, editable=False)
    # See `accounts.lookalikes`. It isn't unique, because the first release let in names that look the same.
    skeleton = models.TextField(db_index=True, editable=False)
    short_name = models.CharField(
        max_length=SHORT_NAME_LENGTH,
        blank=True,
        default="",
        validators=[validate_name],
        help_text="What the commentary calls the club. If this is empty, it takes a word of the name.",
    )
    pronoun = models.CharField(
        max_length=4,
        choices=PRONOUNS,
        default=Pronoun.THEY.value,
        help_text="How the commentary speaks of the club's players. Any of them can have their own.",
    )
    style = models.CharField(
        max_length=80, blank=True, validators=[validate_printable], help_text="A line on how the club plays."
    )
    colour = models.CharField("shirt colour", max_length=7, default="#1f5fbf", validators=[validate_colour])
    trim = models.CharField("trim colour", max_length=7, default="#ffffff", validators=[validate_colour])
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="clubs",
        null=True,
        blank=True,
        help_text="Everyone may play with a club that has no owner.",
    )
    is_starter = models.BooleanField("starter club", default=False, editable=False)
    is_hidden = models.BooleanField(
        "hidden", default=False, help_text="Nobody can pick a hidden club, and only its owner can see it."
    )
    is_published = models.BooleanField(
        "published",
        default=False,
        help_text="A published club is listed, and anyone can see it, play with it or copy it.",
    )
    # The secret in the link that the owner gives to friends. It is empty unless the club is shared by link.
    share_key = models.CharField(max_length=32, blank=True, default="", db_index=True, editable=False)
    # See `line_up`, which reads and writes it.
    line_up = models.JSONField(default=dict, blank=True, editable=False)

    objects = ClubQuerySet.as_manager()

    class Meta:
        ordering = ["folded_name"]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded_name, self.skeleton = fold(self.name), skeleton(self.name)
        if "name" in (fields := kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = {*fields, "folded_name", "skeleton"}
        saves_hidden = self.pk and (not fields or "is_hidden" in fields)
        hides_or_shows = (
            saves_hidden and Club.objects.filter(pk=self.pk, is_hidden=not self.is_hidden).exists()
        )
        super().save(*args, **kwargs)
        if hides_or_shows:
            hooks.clubs.hidden_or_shown(self)

    def get_absolute_url(self) -> str:
        return reverse("clubs:detail", args=[self.pk])

    def clean(self) -> None:
        self.name, self.short_name = tidy(self.name), tidy(self.short_name)
        try:
            self._check_name()
        except ValidationError as error:
            raise ValidationError({"name": error}) from None

    def _check_name(self) -> None:
        holder = Club.objects.named(self.name).first()
        if holder and holder.pk != self.pk:
            raise ValidationError(NAME_TAKEN)
        # A name that is stored already stands, whatever the rules for a new one.
        if holder is None or holder.name != self.name:
            validate_name(self.name)
            if Club.objects.named_like(self.name).exclude(pk=self.pk).exists():
                raise ValidationError("That looks too much like another club's name.")

    def is_open_to(self, manager_id: int | None) -> bool:
        """Whether that manager may still play with a club that they picked from `visible_to`."""
        is_shared = self.is_published or bool(self.share_key)
        return not self.is_hidden and (is_shared or self.owner_id in (None, manager_id))

    def share(self, *, by_link: bool, published: bool) -> None:
        """A link goes on working until the club is made private. Sharing again then makes a new one."""
        self.is_published = published
        if by_link:
            self.share_key = self.share_key or secrets.token_hex(16)
        elif not published:
            self.share_key = ""
        self.save(update_fields=["is_published", "share_key"])

    def free_number(self) -> int:
        worn = set(self.players.values_list("number", flat=True))
        return min(set(range(1, HIGHEST_NUMBER + 1)) - worn, default=HIGHEST_NUMBER)

    def check_room_for(self, newcomers: int) -> None:
        if self.players.count() + newcomers > MOST_PLAYERS:
            raise ValidationError(f"{self} has no room: a club has at most {MOST_PLAYERS} players.")


class StarterSet(models.Model):
    """Records that a set of starter clubs has been loaded, so that it doesn't come back if it is deleted."""

    name = models.CharField(primary_key=True, max_length=20)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name


class UnfinishedImport(models.Model):
    """An import that has stored some of its clubs. It stays behind if the import is cut short."""

    key = models.CharField(unique=True, max_length=64, editable=False)  # a digest of the clubs' names
    clubs = models.TextField()
    stored = models.PositiveIntegerField("clubs stored")
    total = models.PositiveIntegerField("clubs in the file")
    last_stored_at = models.DateTimeField(auto_now=True)

    class Meta:
        default_permissions = ("view", "delete")

    def __str__(self) -> str:
        return (
            f"An import of {self.clubs} has stored only {self.stored:,} of its {self.total:,} clubs. "
            "Unless it is still running, import the file again for the rest."
        )


def _between(lowest: int, highest: int) -> list[MinValueValidator | MaxValueValidator]:
    message = f"Must be from {lowest} to {highest}, not %(value)s."
    return [MinValueValidator(lowest, message), MaxValueValidator(highest, message)]


def _attribute(help_text: str) -> "models.SmallIntegerField[int, int]":
    return models.SmallIntegerField(
        default=10, validators=_between(MIN_ATTRIBUTE, MAX_ATTRIBUTE), help_text=help_text
    )


class Player(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="players")
    number = models.SmallIntegerField(validators=_between(1, HIGHEST_NUMBER))
    name = models.CharField(max_length=PLAYER_NAME_LENGTH, validators=[validate_printable])
    position = models.CharField(max_length=10, choices=[(p.value, p.capitalize()) for p in Position])
    pronoun = models.CharField(max_length=4, choices=[("", "The club's"), *PRONOUNS], blank=True, default="")
    pace = _attribute("Runs into space, chases and wins the race to a loose ball.")
    footwork = _attribute("Steps around a marker, and stays with one who tries it.")
    strength = _attribute("Breaks and makes tackles; wins rucks and scrums.")
    passing = _attribute("Throws accurately, and moves the ball faster than the defence.")
    kicking = _attribute("Kick-offs, kicks from hand and kicks at goal.")
    handling = _attribute("Catches, intercepts and holds on in the tackle.")
    jumping = _attribute("Wins kick-offs and line-outs in the air.")
    aggression = _attribute("Adds a little to tackles and rucks, and gives away penalties and cards.")
    skills = models.JSONField(default=list, blank=True)
    # It starts from the name that the player is created with, and stays if they are renamed.
    face_seed = models.IntegerField(null=True, editable=False)

    class Meta:
        ordering = ["number", "pk"]
        constraints = [
            models.CheckConstraint(
                name="attributes_in_range",
                condition=models.Q(
                    *((f"{name}__range", (MIN_ATTRIBUTE, MAX_ATTRIBUTE)) for name in ATTRIBUTE_NAMES)
                ),
            )
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.face_seed is None:
            self.face_seed = seed_from_name(self.name)
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("clubs:player", args=[self.pk])

    def clean(self) -> None:
        self.name = tidy(self.name)

    @property
    def attributes(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in ATTRIBUTE_NAMES}

    @property
    def skill_set(self) -> tuple[Skill, ...]:
        return tuple(skill for skill in Skill if skill in self.skills)

    @property
    def spoken_of_as(self) -> Pronoun:
        return Pronoun(self.pronoun or self.club.pronoun)

    def pronoun_at(self, club: Club) -> str:
        """What `pronoun` must be for the player to be spoken of as before, after a move to that club."""
        return self.pronoun or ("" if club.pronoun == self.club.pronoun else self.club.pronoun)

    def facts(self) -> dict[str, str | int]:
        """Everything about the player as people read it, in the order of a roster file's columns."""
        basics: dict[str, str | int] = {"number": self.number, "name": self.name, "position": self.position}
        return {
            **basics,
            **self.attributes,
            "skills": ", ".join(skill_name(skill) for skill in self.skill_set),
        }

    def differences_from(self, earlier_facts: dict[str, str | int]) -> str:
        """As in "pace 12 → 14; position wing → centre"."""
        return "; ".join(
            f"{name} {earlier_facts[name] or 'none'} → {value or 'none'}"
            for name, value in self.facts().items()
            if value != earlier_facts[name]
        )

    @classmethod
    def from_engine(cls, club: Club, player: squad.Player) -> "Player":
        return cls(
            club=club,
            number=player.number,
            name=player.name,
            position=player.position.value,
            pronoun="" if player.pronoun == club.pronoun else player.pronoun.value,
            skills=[skill.value for skill in Skill if skill in player.skills],
            face_seed=seed_of(player),
            **{name: getattr(player.attributes, name) for name in ATTRIBUTE_NAMES},
        )

    def to_engine(self) -> squad.Player:
        attributes = Attributes(**self.attributes)
        face = (
            UNSET if self.face_seed is None or self.face_seed == seed_from_name(self.name) else self.face_seed
        )
        return squad.Player(
            self.number,
            self.name,
            Position(self.position),
            attributes,
            self.skill_set,
            self.spoken_of_as,
            face,
        )
