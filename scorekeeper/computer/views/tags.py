"""What other pages say about this computer, available in every template."""

from typing import Any

from django import template
from django.conf import settings

from scorekeeper.backups.status import read_status
from scorekeeper.computer.key import holds_key
from scorekeeper.server import address

register = template.Library()
register.filter("holds_computer_key", holds_key)


@register.simple_tag
def is_hall_laptop() -> bool:
    """Whether the address is this computer's own, and so changes with the Wi-Fi."""
    return not settings.PUBLIC_URL


@register.simple_tag
def is_public_host() -> bool:
    """Whether it is a site with HTTPS, and so far from the hall's Wi-Fi and any USB stick."""
    return bool(settings.PUBLIC_URL.startswith("https://"))


@register.inclusion_tag("computer/_phones_notice.html", takes_context=True)
def phones_notice(context: template.Context) -> dict[str, Any]:
    """Leads to the switch, while links carry an address that no phone can reach."""
    return {
        "unreachable": address.is_loopback(address.public_url()),
        "allowed": address.phones_allowed() and not settings.PUBLIC_URL,
        "has_switch": address.has_switch(),
        "here": context["request"].get_full_path(),
    }


@register.inclusion_tag("computer/_backup_notice.html")
def backup_notice() -> dict[str, Any]:
    """Gives no cause: that may name a folder, and every club's desk sees it."""
    return {"status": read_status()}
