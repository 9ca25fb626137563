from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from rugby.clubs.artwork import crests, faces
from rugby.clubs.models import Player
from rugby.engine import squad

register = template.Library()
register.simple_tag(crests.crest_svg, name="crest")


@register.simple_tag
def face_url(player: Player | squad.Player, shirt_colour: str) -> str:
    """Takes a club's stored player, or the copy that a match or a series has."""
    return faces.face_url(player.to_engine() if isinstance(player, Player) else player, shirt_colour)


@register.simple_tag
def face(player: Player | squad.Player, shirt_colour: str) -> SafeString:
    """The picture has no text of its own, because it always stands beside the player's name."""
    return format_html('<img class="face" loading="lazy" src="{}" alt="">', face_url(player, shirt_colour))
