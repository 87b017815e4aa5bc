"""Clearing out sessions and failed sign-ins that are past their time."""

from django.contrib.sessions.models import Session
from django.utils import timezone

from scorekeeper.models import FailedSignIn
from scorekeeper.organizers.services import sign_ins
from scorekeeper.server.jobs import delete_if_any, delete_older, sweeper


@sweeper
def forget_old_sign_ins() -> None:
    delete_older(FailedSignIn.objects.all(), sign_ins.WINDOW)


@sweeper
def forget_expired_sessions() -> None:
    delete_if_any(Session.objects.filter(expire_date__lt=timezone.now()))
