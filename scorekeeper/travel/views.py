"""An owner's pages for taking a club away, bringing one in, and deleting one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_POST

from scorekeeper.access.actors import Actor
from scorekeeper.clubs.queries import find_club
from scorekeeper.errors import ConflictError, InvalidError, NotSignedInError, StaleError
from scorekeeper.history.queries import history_rows
from scorekeeper.models import Role
from scorekeeper.travel.club_file import SUFFIX
from scorekeeper.travel.forms import ClubFileForm, DeleteClubForm
from scorekeeper.travel.queries.summary import counts, halls_to_reprint, removed_names
from scorekeeper.travel.services import arriving, leaving, uploads
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import page, posted, show


@page
def travel(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    club = find_club(actor, id, Role.OWNER)
    timezone.activate(club.time_zone)
    is_large = uploads.may_be_too_large(id)
    return show(request, "travel/travel.html", back=club, form=ClubFileForm(), is_large=is_large)


@require_POST
@page
def take_away(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    leaving.take_away(actor, find_club(actor, id))
    return redirect("club-travel", id)


@require_POST
@page
def take_back(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    leaving.take_back(actor, club := find_club(actor, id))
    messages.success(request, "The club is open here again, as it was when it left.")
    return redirect(club)


@page
def download(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    club = find_club(actor, id, Role.OWNER)
    timezone.activate(club.time_zone)
    name = f"{slugify(club.name, True) or 'club'}-{timezone.localtime():%Y-%m-%d-%H%M}{SUFFIX}"
    headers = {
        "Content-Disposition": content_disposition_header(True, name),
        # It is compressed already.
        "Cache-Control": "no-store, no-transform",
    }
    content = leaving.club_as_file(actor, id)
    return HttpResponse(content, "application/octet-stream", headers=headers)


@page
def choose_file(request: HttpRequest, actor: Actor) -> HttpResponse:
    if not actor.user:
        raise NotSignedInError("Sign in to bring in a club.")
    form = ClubFileForm(posted(request), request.FILES or None)
    if form.is_valid():
        with refusals_on(form):
            given = form.cleaned_data
            uploads.keep_piece(actor, given["file"].read(), given["at"] or 0)
            return redirect("club-arrival")
    return show(request, "travel/choose_file.html", form=form)


@page
def arrival(request: HttpRequest, actor: Actor) -> HttpResponse:
    """What bringing the file in would do, and the button that does it."""
    try:
        with uploads.reading_upload(actor) as file:
            if request.method == "POST":
                arriving.bring_in(actor, file, request.POST.get("seen", ""))
                uploads.forget_upload(actor)
                messages.success(request, "The club is brought in, and is open here.")
                return redirect(file.club)
            preview = arriving.preview_arrival(actor, file)
    except (InvalidError, ConflictError, StaleError) as error:
        messages.error(request, error.message)
        return redirect("club-arrival" if isinstance(error, StaleError) else "club-bring-in")
    return show(
        request,
        "travel/arrival.html",
        arrival=preview,
        counts=counts(preview),
        removed=removed_names(preview),
        reprint=halls_to_reprint(preview),
        lost=history_rows(preview.latest_lost, {}),
    )


@page
def delete(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    club, form = find_club(actor, id, Role.OWNER), DeleteClubForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            leaving.delete_club(actor, club, form.cleaned_data["name"])
            messages.success(request, "The club is deleted.")
            return redirect("home")
    is_large = uploads.may_be_too_large(id)
    return show(request, "travel/delete.html", back=club, form=form, is_large=is_large)
