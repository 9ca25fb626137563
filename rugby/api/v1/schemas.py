"""What the endpoints' shapes have in common."""

from collections.abc import Callable, Sequence
from http import HTTPStatus
from typing import Annotated, Any, Generic, TypeVar

from django.db.models import Model, QuerySet
from django.http import Http404
from ninja import Path, Query
from pydantic import BaseModel, ConfigDict, Field

from rugby.api import limits

T = TypeVar("T")
Row = TypeVar("Row", bound=Model)

# A field's docstring is its description in openapi.json and on the reference page.
DOCUMENTED = ConfigDict(use_attribute_docstrings=True, json_schema_serialization_defaults_required=True)

Id = Annotated[str, Path(max_length=100)]
PageNumber = Annotated[int, Query(ge=1, le=limits.LAST_PAGE, description=f"{limits.PAGE_SIZE} items a page.")]
After = Annotated[int | None, Query(description="Wait for a revision later than this.")]
WaitSeconds = Annotated[
    int, Query(ge=1, le=limits.LONGEST_WAIT_SECONDS, description="With `after`, the most seconds to wait.")
]
Name = Annotated[str, Field(max_length=200)]


class Schema(BaseModel):
    model_config = DOCUMENTED


class Body(Schema):
    """A misspelt field is refused, rather than left at its default."""

    model_config = ConfigDict(extra="forbid")


class Error(Schema):
    """The body of every failure."""

    code: str
    """For a program to act on."""
    message: str
    """For a person to read. Its wording may change."""


class Page(Schema, Generic[T]):
    """One page of a list."""

    # To find a generic class's docstrings, pydantic searches every module, which slows each start.
    # `page_of` makes a plain `Page`, which pydantic 2.7 would otherwise refuse as a `Page[T]`.
    model_config = ConfigDict(use_attribute_docstrings=False, from_attributes=True)

    items: list[T]
    next_page: int | None = Field(description="Null on the last.")


def page_of(rows: QuerySet[Row], number: int, shown: Callable[[Row], T]) -> Page[T]:
    """It reads one extra row to learn if there is a next page. Counting them all would be slow."""
    start = (number - 1) * limits.PAGE_SIZE
    found: Sequence[Row] = list(rows[start : start + limits.PAGE_SIZE + 1])
    more = len(found) > limits.PAGE_SIZE and number < limits.LAST_PAGE
    return Page(items=list(map(shown, found[: limits.PAGE_SIZE])), next_page=number + 1 if more else None)


def get_or_404(rows: QuerySet[Row], key: object, kind: str) -> Row:
    if row := rows.filter(pk=key).first():
        return row
    raise Http404(f"There is no {kind} {key!r}.")


def responses(shape: Any, status: int = HTTPStatus.OK) -> dict[Any, Any]:
    """An endpoint's `response`: its own shape, and the errors that any endpoint may give."""
    return {status: shape, frozenset({400, 401, 403, 404, 409, 413, 422, 429, 503}): Error}
