"""Getting an organizer back into their account, or the first owner into theirs."""

from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from scorekeeper.access.actors import SYSTEM
from scorekeeper.computer.queries import find_accounts
from scorekeeper.computer.views.unlocking import needs_key
from scorekeeper.models import Role, User
from scorekeeper.organizers.services.members import invite, password_link
from scorekeeper.web.views.base import posted_id, show


@needs_key
def passwords(request: HttpRequest) -> HttpResponse:
    if "account" in request.POST:
        account = get_object_or_404(User, pk=posted_id(request, "account"))
        link = password_link(account)
        context = {"account": account, "link": link, "path": urlsplit(link).path}
        return show(request, "computer/password_link.html", **context)
    search = request.GET.get("search", "")
    accounts, more = find_accounts(search)
    return show(request, "computer/passwords.html", accounts=accounts, more=more, search=search)


@needs_key
@require_POST
def first_owner(request: HttpRequest) -> HttpResponse:
    if User.objects.exists():
        return redirect("sign-in")
    return redirect(urlsplit(invite(SYSTEM, None, Role.OWNER)).path)
