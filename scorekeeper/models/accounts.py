from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

from scorekeeper.models.base import NamedRecord


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        # A phone's keyboard capitalises the first letter.
        return self.get(email=(username or "").lower())


class User(NamedRecord, AbstractBaseUser):
    """Somebody who runs events. Players need no account."""

    email = models.EmailField(unique=True)
    # Whether the clubs that it makes have quotas.
    has_quotas = models.BooleanField(default=False)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = EMAIL_FIELD = "email"


class FailedSignIn(models.Model):
    """A wrong password, kept for the few minutes in which it counts against a limit."""

    # Digests: of the e-mail address that was typed, and of where it came from.
    account = models.CharField(max_length=64)
    source = models.CharField(max_length=64, db_index=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Failed at {self.created_at}"
