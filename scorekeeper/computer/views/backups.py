"""Seeing, downloading and restoring backups, and choosing their second folder."""

from pathlib import Path

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from scorekeeper.backups.folder import backups_folder, backups_in, find_backup
from scorekeeper.backups.queries.preview import preview_restore
from scorekeeper.backups.queries.schedule import has_changed, second_folder
from scorekeeper.backups.services import automatic, going_back
from scorekeeper.backups.status import read_status
from scorekeeper.computer import places
from scorekeeper.computer.forms import UploadForm
from scorekeeper.computer.views.unlocking import needs_key
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import posted, show


@needs_key
def backups(request: HttpRequest) -> HttpResponse:
    form = UploadForm(posted(request), request.FILES or None)
    if form.is_valid():
        with refusals_on(form):
            return redirect("computer-backup", going_back.bring_in(form.cleaned_data["file"]).name)
    return show(
        request,
        "computer/backups.html",
        form=form,
        backups=backups_in(backups_folder()),
        folder=backups_folder(),
        second_folder=second_folder(),
        status=read_status(),
        has_changed=has_changed(),
    )


@needs_key
@require_POST
def back_up_now(request: HttpRequest) -> HttpResponse:
    if automatic.back_up_now():
        messages.success(request, "A backup is made.")
    return redirect("computer-backups")


@needs_key
def backup(request: HttpRequest, name: str) -> HttpResponse:
    """What restoring it would do, and the button that does it."""
    found = find_backup(name)
    if request.method == "POST":
        going_back.go_back_to(found.path, request.POST.get("seen", ""))
        messages.success(request, "Restored. What was here before is kept below, as a safety copy.")
        return redirect("computer-backups")
    return show(request, "computer/backup.html", backup=found, preview=preview_restore(found.path))


@needs_key
def download(request: HttpRequest, name: str) -> HttpResponse:
    headers = {
        "Content-Disposition": content_disposition_header(True, name),
        # It is compressed already.
        "Cache-Control": "no-store, no-transform",
    }
    content = find_backup(name).path.read_bytes()
    return HttpResponse(content, "application/octet-stream", headers=headers)


@needs_key
def choose_second_folder(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _browse(request, "computer/second_folder.html")
    typed = request.POST.get("folder")
    automatic.choose_second_folder(places.whole_path(typed) if typed else None)
    return redirect("computer-backups")


@needs_key
def find_file(request: HttpRequest) -> HttpResponse:
    """For a backup on a USB stick, however large."""
    if request.method != "POST":
        return _browse(request, "computer/find_file.html")
    path = places.whole_path(request.POST.get("file", ""))
    return redirect("computer-backup", going_back.bring_in(path).name)


def _browse(request: HttpRequest, template: str) -> HttpResponse:
    if typed := request.GET.get("folder"):
        return show(request, template, listing=places.list_folder(places.whole_path(typed)))
    return show(request, template, drives=places.drives(), home=Path.home())
