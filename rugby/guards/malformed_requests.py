"""Middleware that refuses malformed requests before they reach a view."""

from typing import Any

from django.conf import settings
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import DisallowedHost, ValidationError
from django.db.models import Field
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.utils.deprecation import MiddlewareMixin

# The lookups that the admin's own filters and links use.
_LOOKUPS = ("exact", "isempty", "isnull", "in", "gte", "lt", "year", "month", "day")


class ValidateRequest(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        try:
            request.get_host()
        except DisallowedHost:
            return _refuse(f"This game is at {settings.PUBLIC_ORIGIN or 'another address'}.")
        # PostgreSQL raises an error for any text that holds a null character.
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return _refuse("An address can't hold a null character.")
        return None


class ValidateAdminKeys(MiddlewareMixin):
    """Django's admin puts lookups, and the keys of ticked rows and related fields, into queries unchecked."""

    def process_view(self, request: HttpRequest, view: object, *_: object) -> HttpResponse | None:
        if not (model_admin := getattr(view, "model_admin", None)):
            return None
        if any("__" in name and name.rpartition("__")[2] not in _LOOKUPS for name in request.GET):
            return _refuse("The admin has no such filter.")
        model = model_admin.opts
        keys = {
            field.name: field for field in model.concrete_fields if field.primary_key or field.is_relation
        }
        keys[ACTION_CHECKBOX_NAME] = model.pk
        for name, values in (*request.GET.lists(), *request.POST.lists()):
            if name == ACTION_CHECKBOX_NAME and "" in values:
                return _refuse("A ticked row has no key.")
            # A row of a formset has a prefix: form-0-id.
            if (key := keys.get(name.rpartition("-")[2])) and not all(
                _fits(key, value) for value in values if value
            ):
                return _refuse(f"That is not a valid {key.verbose_name}.")
        return None


def _fits(key: "Field[Any, Any]", value: str) -> bool:
    try:
        getattr(key, "target_field", key).run_validators(key.to_python(value))
    except ValidationError:
        return False
    return "\0" not in value


def _refuse(reason: str) -> HttpResponse:
    return HttpResponseBadRequest(reason, content_type="text/plain; charset=utf-8")
