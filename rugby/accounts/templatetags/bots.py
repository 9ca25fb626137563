from django import template
from django.utils.html import format_html

from rugby.accounts.models import BOT_MARK

register = template.Library()


@register.filter
def badged(name: object) -> str:
    """A manager, or a copy of a manager's name, with a bot's mark drawn as a badge."""
    text = str(name)
    if not text.endswith(BOT_MARK):
        return text
    # First, so that it survives where a long name is cut short.
    return format_html('<span class="badge bot">Bot</span> {}', text.removesuffix(BOT_MARK))
