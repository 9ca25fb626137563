import segno
from django.utils.safestring import SafeString, mark_safe


def qr_code(link: str) -> SafeString:
    """Inline SVG of class `qr-code`, which a style sheet sizes. Scanners need it dark on light."""
    svg = segno.make_qr(link, error="m").svg_inline(
        omitsize=True, light="#fff", svgclass="qr-code", lineclass=None, title="A QR code of the link to join"
    )
    return mark_safe(svg.replace("<svg ", '<svg role="img" ', 1))  # It holds no text of the link.
