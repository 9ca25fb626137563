"""The reference page, which is made from openapi.json and so can't drift from it."""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from rugby.api import errors, limits
from rugby.api.v1.api import description
from rugby.guards.shareable_urls import shareable_url
from rugby.matches import limits as match_limits

_GROUPS = ("Playing", "Matches", "Challenges", "Competitions", "Accounts", "Clubs")
_PLAIN_TYPES = {"string": "text", "boolean": "true or false"}

Schema = dict[str, Any]


@dataclass(frozen=True)
class Field:
    name: str
    type: SafeString
    about: SafeString
    note: str = ""  # that it is required, or its default


@dataclass(frozen=True)
class Endpoint:
    id: str
    group: str
    method: str
    path: str
    summary: str
    who: str
    about: list[SafeString]
    query: list[Field]
    body: list[Field]
    status: int
    answer: SafeString


@dataclass(frozen=True)
class Shape:
    name: str
    about: SafeString
    fields: list[Field]


@require_safe
@gzip_page
def reference(request: HttpRequest) -> HttpResponse:
    context = {
        "site": shareable_url(request, "/"),
        "codes": errors.CODES,
        "limits": limits,
        "match_limits": match_limits,
    }
    return render(request, "api/reference.html", context | _contents())


@require_safe
def go_to_reference(request: HttpRequest) -> HttpResponse:
    return redirect("api_reference")


@cache
def _contents() -> dict[str, object]:
    schemas = description()["components"]["schemas"]
    endpoints = [
        _endpoint(method, path, operation, schemas)
        for path, operations in description()["paths"].items()
        for method, operation in operations.items()
    ]
    endpoints.sort(key=lambda endpoint: _GROUPS.index(endpoint.group))
    shapes = [
        Shape(name, _prose(schema.get("description", "")), _fields(schema))
        for name, schema in sorted(schemas.items())
        # A request's own shape is shown with its endpoint.
        if schema.get("additionalProperties") is not False
    ]
    return {
        "endpoints": endpoints,
        "shapes": [shape for shape in shapes if not shape.name.startswith("Page")],
    }


def _endpoint(method: str, path: str, operation: Schema, schemas: Schema) -> Endpoint:
    status = min(operation["responses"])
    body = _json_of(operation["requestBody"]) if "requestBody" in operation else None
    needs_token = {} not in operation.get("security", [{}])
    return Endpoint(
        id=operation["operationId"],
        group=operation["tags"][0],
        method=method.upper(),
        path=path,
        summary=operation["summary"],
        who="Anyone" if not needs_token else "Any token" if method == "get" else "A bot’s token",
        about=list(map(_prose, operation.get("description", "").split("\n\n"))),
        query=[
            _field(one["name"], one["schema"], False)
            for one in operation["parameters"]
            if one["in"] == "query"
        ],
        body=_fields(schemas[_name(body)], as_input=True) if body else [],
        status=status,
        answer=_type(_json_of(operation["responses"][status])),
    )


def _json_of(message: Schema) -> Schema:
    schema: Schema = message["content"]["application/json"]["schema"]
    return schema


def _name(schema: Schema) -> str:
    # A body that may be left out is wrapped, to give it a default.
    name: str = schema.get("allOf", [schema])[0]["$ref"].rpartition("/")[2]
    return name


def _fields(schema: Schema, *, as_input: bool = False) -> list[Field]:
    required = schema.get("required", ())
    return [
        _field(name, field, name in required) if as_input else Field(name, _type(field), _about(field))
        for name, field in schema["properties"].items()
    ]


def _field(name: str, schema: Schema, required: bool) -> Field:
    default = schema.get("default")
    note = (
        "required" if required else "optional" if default in (None, "") else f"default {json.dumps(default)}"
    )
    return Field(name, _type(schema), _about(schema), note)


def _about(schema: Schema) -> SafeString:
    return _prose(schema.get("description", ""))


def _type(schema: Schema) -> SafeString:
    if "$ref" in schema:
        paged, name = _name(schema).startswith("Page_"), _name(schema).removeprefix("Page_").rstrip("_")
        link = format_html('<a href="#shape-{0}">{0}</a>', name)
        return format_html('a <a href="#pages">page</a> of {}', link) if paged else link
    if choices := schema.get("enum") or ([schema["const"]] if "const" in schema else []):
        return format_html_join(", ", "<code>{}</code>", ([json.dumps(choice)] for choice in choices))
    if "anyOf" in schema:
        return format_html_join(" or ", "{}", ([_type(one)] for one in schema["anyOf"]))
    if "items" in schema:
        is_pair = schema.get("minItems") == schema.get("maxItems") == 2
        return format_html("{}, each {}", "pair" if is_pair else "list", _type(schema["items"]))
    return escape(
        "time" if schema.get("format") == "date-time" else _PLAIN_TYPES.get(schema["type"], schema["type"])
    )


def _prose(text: str) -> SafeString:
    """A docstring, with its `code`."""
    return mark_safe(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text)))
