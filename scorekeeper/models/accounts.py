from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models

from scorekeeper.models.base import Record
from scorekeeper.names import MAX_NAME


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        # A phone's keyboard capitalises the first letter.
        return self.get(email=(username or "").lower())


class User(Record, AbstractBaseUser):
    """Somebody who runs events. Players need no account."""

    email = models.EmailField(unique=True)
    name = models.CharField(max_length=MAX_NAME)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = EMAIL_FIELD = "email"

    def __str__(self) -> str:
        return self.name
