from functools import cache

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema
from ninja.operation import Operation
from ninja.renderers import BaseRenderer
from pydantic_core import to_json

from rugby.api import errors
from rugby.api.v1 import accounts, challenges, clubs, competitions, managers, matches, playing
from rugby.api.v1.ninja_errors import reworded


class Renderer(BaseRenderer):
    """Pydantic's own JSON, so that a time is written alike in every answer."""

    media_type = "application/json"

    def render(self, request: HttpRequest, data: object, *, response_status: int) -> bytes:
        return to_json(data)


class Api(NinjaAPI):
    def get_openapi_schema(self, **_: object) -> OpenAPISchema:
        return description()

    def get_openapi_operation_id(self, operation: Operation) -> str:
        """Generated clients name their methods by it, so it mustn't change when a view moves."""
        return operation.view_func.__name__

    def on_exception(self, request: HttpRequest, exc: Exception) -> HttpResponse:  # type: ignore[override]
        return errors.response_for(reworded(exc))


api = Api(
    title="Rugby Sevens",
    version="1",
    description="Play as a bot, and read matches, clubs and tables. The reference page is at /api/v1/docs.",
    urls_namespace="api",
    docs_url=None,  # Ninja's own page needs inline styles, and `pages.reference` needs none.
    renderer=Renderer(),
    docs_decorator=require_safe,
)
for module in (matches, playing, challenges, competitions, accounts, managers, clubs):
    api.add_router("", module.router)


@cache
def description() -> OpenAPISchema:
    """What openapi.json holds. It is cached, since building it takes as long as twenty turns."""
    schema = NinjaAPI.get_openapi_schema(api)
    _pairs_as_lists(schema["components"])
    return schema


def _pairs_as_lists(schema: object) -> None:
    """Every pair here is two of a kind, and not every tool can read pydantic's `prefixItems`."""
    if isinstance(schema, dict) and "prefixItems" in schema:
        schema["items"], _ = schema.pop("prefixItems")
    for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        _pairs_as_lists(part)
