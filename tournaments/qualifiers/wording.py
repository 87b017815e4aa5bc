"""A range of places, in words."""

from django.contrib.humanize.templatetags.humanize import ordinal


def who_earns_a_place(top: int, skip: int) -> str:
    """Such as "The top 3 earn a place"."""
    if top == 1:
        who = f"Whoever is {ordinal(skip + 1)}" if skip else "The winner"
        return f"{who} earns a place"
    who = f"Those placed {ordinal(skip + 1)} to {ordinal(skip + top)}" if skip else f"The top {top}"
    return f"{who} earn a place"
