"""A room's page, its tables, and setting one up."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from scorekeeper.access.actors import Actor
from scorekeeper.clubs.views import club_for_page
from scorekeeper.history.views import show_history
from scorekeeper.models import Role
from scorekeeper.rulebook.labels import Label
from scorekeeper.web.forms import keep_untouched_fields_current, refusals_on
from scorekeeper.web.views.base import fragment, page, posted, show
from tournaments.rooms import services as rooms
from tournaments.rooms.forms import RoomForm
from tournaments.rooms.queries import events_outside, room_tables
from tournaments.running.queries.rooms import current_events, speaks_for_the_room
from tournaments.running.services.advancing import directing_room
from tournaments.running.views import room_for_page, show_for, tournament_for_page
from tournaments.tables.queries import table_numbers
from tournaments.tables.services.tables import replace_table_code, set_table_closed, table_codes

WHAT_A_ROOM_IS = "Events in one room share its tables, its table cards and one TV."


@page
def room(request: HttpRequest, actor: Actor, id: str, live: bool = False) -> HttpResponse:
    found = room_for_page(actor, id)
    is_staff = actor.has(Role.SCORER, found.club_id)
    events = current_events(actor, found)
    context = {
        "room": found,
        "events": events,
        "speaker": speaks_for_the_room(events),
        "tables": room_tables(actor, found),
        "is_staff": is_staff,
        "is_director": actor.has(Role.DIRECTOR, found.club_id),
    }
    if live:
        return fragment("rooms/live.html", context, public=not request.COOKIES)
    return show(request, "rooms/room.html", back=found.club, **context)


@page
def new_room(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    club = club_for_page(actor, id, Role.DIRECTOR)
    form = RoomForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            made = rooms.create_room(actor, club, **form.cleaned_data)
            return redirect("room-change", made.pk)
    context = {"title": "New room", "intro": WHAT_A_ROOM_IS, "action": "Make the room"}
    return show(request, "web/form.html", back=club, form=form, **context)


@page
def choose_room(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    """Put a tournament in one of the club's rooms, or in a new one."""
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    form = RoomForm(posted(request), initial={"tables": len(table_numbers(tournament.hall))})
    if form.is_valid():
        with refusals_on(form):
            made = rooms.create_room(actor, tournament.club, first_event=id, **form.cleaned_data)
            return redirect("room-change", made.pk)
    others = tournament.club.rooms.exclude(tournaments=tournament).order_by("created_at")
    context = {"form": form, "rooms": others, "intro": WHAT_A_ROOM_IS}
    return show_for(request, actor, tournament, "rooms/choose.html", **context)


@page
def change_room(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    found = room_for_page(actor, id, Role.DIRECTOR)
    if "delete" in request.POST:
        rooms.delete_room(actor, id)
        return redirect(found.club)
    form = RoomForm(posted(request), initial=vars(found))
    keep_untouched_fields_current(form)
    if form.is_valid():
        with refusals_on(form):
            return redirect(rooms.change_room(actor, id, **form.cleaned_data))
    events = {"inside": current_events(actor, found), "outside": events_outside(found)}
    return show(request, "rooms/change.html", back=found, room=found, form=form, **events)


@page
def tables(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    found = room_for_page(actor, id, Role.DIRECTOR)
    # A table that was taken away in mid-game comes last, and has no code.
    listed = zip(room_tables(actor, found), table_codes(actor, id, directing_room), strict=False)
    context = {"room": found, "tables": list(listed), "events": current_events(actor, found)}
    return show(request, "rooms/tables.html", back=found, **context)


@require_POST
@page
def close_table(
    request: HttpRequest, actor: Actor, id: str, number: int, closed: bool
) -> HttpResponse:
    set_table_closed(actor, id, number, closed, directing_room)
    return redirect("room-tables", id)


@page
def new_code(request: HttpRequest, actor: Actor, id: str, number: int) -> HttpResponse:
    found = room_for_page(actor, id, Role.DIRECTOR)
    if request.method == "POST":
        replace_table_code(actor, id, number, directing_room)
        return redirect("room-tables", id)
    return show(request, "rooms/new_code.html", back=found, room=found, number=number)


@page
def history(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    found = room_for_page(actor, id, Role.SCORER)
    labels = {name: Label(str(field.label)) for name, field in RoomForm.base_fields.items()}
    return show_history(request, found, found.club.events.filter(subject=id), labels)
