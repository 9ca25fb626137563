"""A club's crest: a shape and an emblem that follow from its name, in its two colours.

Every match and competition keeps a copy of a club's name and colours, so it keeps the crest too.
"""

import re
from functools import lru_cache
from zlib import crc32

from django.utils.html import format_html
from django.utils.safestring import SafeString

# Paths in a box of 24 by 24. Any change to the order of these tables gives clubs other crests.
_SHAPES = [
    "M3 2h18v10c0 5.5-4 9-9 11-5-2-9-5.5-9-11z",  # a shield
    "M12 1.5a10.5 10.5 0 1 0 0 21 10.5 10.5 0 0 0 0-21z",  # a roundel
    "M12 1l9.5 5.5v11L12 23l-9.5-5.5v-11z",  # a hexagon
    "M3 2h18v15l-9 6-9-6z",  # a banner
    "M12 1c3 2 6 2.5 9.5 2.5C22 14 19 20 12 23 5 20 2 14 2.5 3.5 6 3.5 9 3 12 1z",  # a pointed shield
]
_EMBLEMS = {
    "star": "M12 5l1.8 4.4 4.7.4-3.6 3 1.1 4.7-4-2.5-4 2.5 1.1-4.7-3.6-3 4.7-.4z",
    "bird": "M5.5 7l5 2.7L12 6.5l1.5 3.2 5-2.7-1.3 4.8-3.7 2L15 17.5l-3-1.3-3 1.3 1.5-3.7-3.7-2z",
    "bolt": "M14.5 5l-7 8h3.7l-1.5 5.7 6.8-8.4h-3.7z",
    "waves": "M6 8.5q1.5-2 3 0t3 0 3 0 3 0V11q-1.5 2-3 0t-3 0-3 0-3 0zm0 5q1.5-2 3 0t3 0 3 0 3 "
    "0V16q-1.5 2-3 0t-3 0-3 0-3 0z",
    "fox": "M6.5 6l3.7 3h3.6l3.7-3 .5 6.5-6 5.5-6-5.5zm2 5.5 2.3 2.2v-1.5zm7 0-2.3.7v1.5z",
    "horns": "M6.5 6c0 2.5 1.5 3 3.5 3h4c2 0 3.5-.5 3.5-3 2 3 .5 5.3-2.5 5.8L13.7 18h-3.4L9 11.8C6 "
    "11.3 4.5 9 6.5 6z",
    "anvil": "M5.5 8h13v2.2c-2.5.3-4 1-4 2.8s1 2 2 2.3V17h-8v-1.7c1-.3 2-.6 2-2.3 0-1.5-4-1.5-5-5z",
    "tower": "M7.5 6h2v1.7H11V6h2v1.7h1.5V6h2v4l-1.2 1 .7 6h-2.7v-3h-2.6v3H8l.7-6-1.2-1z",
    "tree": "M12 5l4 5.5h-2l3.5 5H13v2.7h-2v-2.7H6.5l3.5-5H8z",
    "peaks": "M5.5 16l4.7-9.5 3 6 1.6-2.8 3.7 6.3z",
    "flame": "M12 5c.5 3 4.5 4.5 4.5 8.5a4.5 4.5 0 0 1-9 0c0-1.7.8-3 2-4 0 1.3.4 2 1.2 2.3C10 9 10.5 7 12 5z",
    "chevrons": "M6.5 10 12 6l5.5 4v2.7l-5.5-4-5.5 4zm0 4.7 5.5-4 5.5 4v2.7l-5.5-4-5.5 4z",
}
# A club whose name has one of these words gets the emblem that suits it.
_WORDS = {
    "bird": "heron|flyer|kite|crane|tern|swift|merlin|gannet|harrier|kestrel|puffin|eagle|hawk|falcon",
    "bolt": "thunder|furie|cyclone|storm|howitzer",
    "waves": "mariner|corsair|ray|marlin|otter|shark|harbour",
    "fox": "foxe?|lynxe?|wolve|jackal|badger|tiger|lion",
    "horns": "matador|buffaloe|bison|rhino|stag|ibexe|bull",
    "anvil": "forge|anvil",
    "tower": "sentinel|titan|castle",
    "flame": "fireflie|drake|dragon",
    "star": "comet|conjuror|star",
}
_LEAST_CONTRAST = 70  # between the brightness of the emblem and of its ground, out of 255


@lru_cache(maxsize=1024)
def crest_svg(name: str, colour: str, trim: str) -> SafeString:
    """It has no ids and no styles, so it can stand in a page any number of times, or inside another SVG."""
    number = crc32(name.encode())
    suited = (key for key, words in _WORDS.items() if re.search(rf"\b({words})s?\b", name, re.IGNORECASE))
    emblem = next(suited, list(_EMBLEMS)[number // len(_SHAPES) % len(_EMBLEMS)])
    if abs(_brightness(colour) - _brightness(trim)) < _LEAST_CONTRAST:
        trim = "#ffffff" if _brightness(colour) < 140 else "#111827"
    return format_html(
        '<svg class="swatch crest" viewBox="0 0 24 24" aria-hidden="true"><path d="{0}" fill="{2}"/>'
        '<path d="{0}" fill="none" stroke="{3}" stroke-width=".9" transform="matrix(.84 0 0 .84 1.92 1.92)"/>'
        '<path d="{1}" fill="{3}" fill-rule="evenodd" stroke="none" '
        'transform="matrix(.88 0 0 .88 1.44 1.2)"/></svg>',
        _SHAPES[number % len(_SHAPES)],
        _EMBLEMS[emblem],
        colour,
        trim,
    )


def _brightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue
