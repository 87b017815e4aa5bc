"""Template filters, available in every template."""

import segno
from django import template
from django.utils.safestring import SafeString, mark_safe

from scorekeeper import wording
from scorekeeper.server.address import is_loopback, public_url

register = template.Library()
register.filter("absolute", public_url)
register.filter("is_loopback", is_loopback)


@register.filter
def points(value: int | None) -> str:
    return "" if value is None else wording.number(value)


@register.filter
def signed(value: int) -> str:
    return f"+{value}" if value > 0 else wording.number(value)


@register.filter
def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    return " ".join([f"{hours} h"] * bool(hours) + [f"{rest} min"] * bool(rest or not hours))


@register.filter
def qr_code(url: str) -> SafeString:
    # Only the code's own path data reaches the markup, never the address.
    svg = segno.make(url, micro=False).svg_inline(omitsize=True, light="#fff", svgclass="qr")
    return mark_safe(svg.replace("<svg ", '<svg role="img" aria-label="QR code" ', 1))
