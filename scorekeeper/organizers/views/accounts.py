"""Signing in, joining, and forgotten passwords."""

from contextlib import suppress
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, views
from django.contrib.auth.forms import AuthenticationForm
from django.db import DataError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse_lazy
from django.utils.decorators import method_decorator

from scorekeeper.access.actors import Actor
from scorekeeper.access.callers import SESSION_KEYS
from scorekeeper.access.rate_limits import NEW_ACCOUNTS, network_of
from scorekeeper.errors import ConflictError, NotFoundError
from scorekeeper.models import Invitation, User
from scorekeeper.organizers.forms import ConfirmedSignUpForm, EmailForm, SignInForm, SignUpForm
from scorekeeper.organizers.services import confirming, members
from scorekeeper.organizers.views.known_browsers import mark_browser, source_of
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import exchange_keys, page, posted, secret_address, show


# Its `next` may be an invitation.
@method_decorator(secret_address, "dispatch")
class SignIn(views.LoginView):
    template_name = "organizers/sign_in.html"
    form_class = SignInForm
    extra_context = {"open_sign_up": lambda: settings.OPEN_SIGN_UP}

    def get_form_kwargs(self) -> dict[str, Any]:
        source = source_of(self.request, self.request.POST.get("username", ""))
        return {**super().get_form_kwargs(), "source": source}

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        return _signed_in(self.request, super().form_valid(form))


class SignOut(views.LogoutView):
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """Scoring keys belong to the phone, and a game with no club has no other way in."""
        keys = request.session.get(SESSION_KEYS)
        response = super().post(request, *args, **kwargs)
        if keys:
            request.session[SESSION_KEYS] = keys
        return response


@method_decorator(secret_address, "dispatch")
class NewPassword(views.PasswordResetConfirmView):
    template_name = "organizers/new_password.html"
    post_reset_login = True
    success_url = reverse_lazy("home")

    def get_user(self, uidb64: str) -> User | None:
        # PostgreSQL raises an error of its own for an id that decodes to a NUL.
        with suppress(DataError):
            return super().get_user(uidb64)
        return None

    def form_valid(self, form: Any) -> HttpResponse:
        return _signed_in(self.request, super().form_valid(form))


@secret_address
@page
def join(request: HttpRequest, actor: Actor, secret: str = "") -> HttpResponse:
    """With no secret, this is the open sign-up that an operator may allow."""
    if not (secret or settings.OPEN_SIGN_UP):
        raise NotFoundError("Accounts here are by invitation. Ask your club’s owner for a link.")
    invitation = members.find_invitation(secret) if secret else None
    if actor.user and not invitation:
        return redirect("club-new")
    if actor.user and invitation and request.method == "POST":
        members.accept(invitation, actor.user)
        return _signed_in(request, _onward(invitation))
    if not actor.user and confirming.needs_confirming(invitation):
        return _ask_for_link(request, invitation)
    form = SignUpForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            if members.is_for_strangers(invitation):
                NEW_ACCOUNTS.spend(network_of(request))
            return _make_account(request, invitation, form)
    context = {"form": form, "invitation": invitation, "accepts": bool(actor.user)}
    return show(request, "organizers/join.html", **context)


@secret_address
@page
def welcome(request: HttpRequest, actor: Actor, token: str) -> HttpResponse:
    """Where the e-mailed link leads. Opening it changes nothing."""
    try:
        email, invitation = confirming.read_link(token)
    except ConflictError as used:
        messages.info(request, used.message)
        return redirect("home" if actor.user else "sign-in")
    form = ConfirmedSignUpForm(posted(request), email)
    if form.is_valid():
        with refusals_on(form):
            return _make_account(request, invitation, form)
    return show(request, "organizers/join.html", form=form, invitation=invitation, confirmed=True)


@page
def forgotten_password(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = EmailForm(posted(request))
    if settings.SENDS_EMAIL and form.is_valid():
        with refusals_on(form):
            confirming.email_password_link(form.cleaned_data["email"], network_of(request))
            messages.success(request, "If that address has an account, a link is on its way.")
            return redirect("sign-in")
    return show(request, "organizers/forgotten.html", form=form, sends_email=settings.SENDS_EMAIL)


def _ask_for_link(request: HttpRequest, invitation: Invitation | None) -> HttpResponse:
    form, sent_to = EmailForm(posted(request)), ""
    if form.is_valid():
        with refusals_on(form):
            email = form.cleaned_data["email"]
            confirming.email_sign_up_link(email, invitation, network_of(request))
            sent_to = email
    context = {"form": form, "invitation": invitation, "sent_to": sent_to}
    return show(request, "organizers/ask_for_link.html", **context)


def _make_account(
    request: HttpRequest, invitation: Invitation | None, form: SignUpForm
) -> HttpResponse:
    login(request, members.sign_up(invitation, **form.cleaned_data))
    return _signed_in(request, _onward(invitation))


def _onward(invitation: Invitation | None) -> HttpResponse:
    return redirect(invitation.club if invitation and invitation.club else "club-new")


def _signed_in(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    exchange_keys(request)
    return mark_browser(response, request.user.get_username())
