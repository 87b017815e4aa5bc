"""What an owner is told of a club's file before bringing it in."""

from django.apps import apps

from scorekeeper.backups.queries.preview import Count
from scorekeeper.sentences import sentence
from scorekeeper.travel.queries.arrivals import Arrival
from scorekeeper.travel.tables import travelling_tables

COUNTED = {
    "tournaments.tournament": "Tournaments",
    "tournaments.entry": "Entries",
    "scorekeeper.game": "Games",
    "scorekeeper.hand": "Hands",
}


def counts(arrival: Arrival) -> list[Count]:
    found = []
    for label, what in COUNTED.items():
        model = apps.get_model(label)
        in_file, difference = len(arrival.file.rows[model]), arrival.differences[model]
        found.append(
            Count(what, in_file, in_file - len(difference.added) + len(difference.removed))
        )
    return found


def removed_names(arrival: Arrival) -> list[str]:
    """Of the tournaments that are stored, and are not in the file."""
    model = apps.get_model("tournaments.tournament")
    return [travelling_tables()[model].build(row).name for row in arrival.gone(model).values()]


def halls_to_reprint(arrival: Arrival) -> list[str]:
    """The names of tournaments and rooms that have a table's code here that is not in the file."""
    names = []
    for label, column in (("TableCode", "tournament"), ("RoomCode", "room")):
        model, hall = (apps.get_model("tournaments", each) for each in (label, column))
        cards = map(travelling_tables()[model].build, arrival.differences[model].removed.values())
        ids = {card.serializable_value(column) for card in cards}
        names += [each.name for each in arrival.file.objects(hall) if each.pk in ids]
    return names


def losses_in_words(arrival: Arrival, tense: str) -> str:
    """For a terminal, with the latest first. Empty if nothing is lost."""
    lines = []
    if arrival.lost:
        lines.append(f"These newer changes {tense} lost:")
        for event in arrival.latest_lost:
            lines.append(
                f"  {event.created_at:%Y-%m-%d %H:%M} UTC, {event.actor}: {sentence(event)}"
            )
    if arrival.lost_earlier:
        lines.append(f"  and {arrival.lost_earlier:,} earlier")
    if names := removed_names(arrival):
        lines.append(f"These tournaments {tense} removed: {', '.join(names)}")
    return "".join(f"{line}\n" for line in lines)
