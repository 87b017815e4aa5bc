"""A club's webhooks, and each one's settings and log."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from scorekeeper.access.actors import Actor
from scorekeeper.clubs.views import club_for_page
from scorekeeper.models import Club, Role, Webhook
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import page, page_of, posted, posted_id, show
from scorekeeper.webhooks.forms import WebhookForm
from scorekeeper.webhooks.queries import find_webhook, webhooks_of
from scorekeeper.webhooks.services import webhooks

DELIVERIES_A_PAGE = 20
# Holds a webhook's id until its page has shown the secret.
SESSION_NEW_SECRET = "new_webhook_secret"


@page
def club_webhooks(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    club = club_for_page(actor, id, Role.DIRECTOR)
    form = WebhookForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            made = webhooks.create_webhook(actor, club, **form.cleaned_data)
            request.session[SESSION_NEW_SECRET] = made.pk
            return redirect(made)
    listed = [(each, each.deliveries.first()) for each in webhooks_of(actor, club)]
    return show(request, "webhooks/list.html", back=club, form=form, webhooks=listed)


@page
def club_webhook(request: HttpRequest, actor: Actor, id: str, webhook_id: str) -> HttpResponse:
    club = club_for_page(actor, id, Role.DIRECTOR)
    webhook = find_webhook(actor, club, webhook_id)
    if "delete" in request.POST:
        webhooks.delete_webhook(actor, club, webhook_id)
        messages.success(request, "The webhook is deleted.")
        return redirect("club-webhooks", id)
    if _pressed(request, actor, club, webhook):
        return redirect(webhook)
    form = WebhookForm(posted(request), initial=vars(webhook))
    if form.is_valid():
        with refusals_on(form):
            return redirect(webhooks.change_webhook(actor, club, webhook_id, **form.cleaned_data))
    return show(
        request,
        "webhooks/webhook.html",
        webhook=webhook,
        form=form,
        show_secret=request.session.pop(SESSION_NEW_SECRET, None) == webhook_id,
        deliveries=page_of(webhook.deliveries.all(), DELIVERIES_A_PAGE, request.GET),
    )


def _pressed(request: HttpRequest, actor: Actor, club: Club, webhook: Webhook) -> bool:
    """Do what the button says, if one was pressed."""
    sent = request.POST
    if "test" in sent:
        webhooks.send_test(actor, club, webhook.pk)
        messages.success(request, "A test is on its way.")
    elif "resend" in sent:
        webhooks.resend(actor, club, webhook.pk, posted_id(request, "resend"))
        messages.success(request, "It is on its way again.")
    elif "switch" in sent:
        webhooks.change_webhook(actor, club, webhook.pk, enabled=sent["switch"] == "on")
    elif "new_secret" in sent:
        request.session[SESSION_NEW_SECRET] = webhooks.replace_secret(actor, club, webhook.pk).pk
    else:
        return False
    return True
