"""Replaces Django's {% csrf_token %}, so that every form that posts has an id, the admin's too."""

import secrets

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html

FIELD = "form_id"

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    if not (token := CsrfTokenNode().render(context)):
        return ""
    return format_html('{}<input type="hidden" name="{}" value="{}">', token, FIELD, secrets.token_hex(12))
