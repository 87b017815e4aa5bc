from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.http import QueryDict

from scorekeeper.models import Role
from scorekeeper.organizers.queries import CODES
from scorekeeper.organizers.services import sign_ins
from scorekeeper.web.forms import name_field, refusals_on

ROLES = [
    (Role.SCORER.value, "Scorer: enters results"),
    (Role.DIRECTOR.value, "Director: runs events"),
    (Role.OWNER.value, "Owner: also manages organizers"),
]


class SignInForm(AuthenticationForm):
    username = forms.EmailField(
        label="Email", widget=forms.EmailInput({"autocomplete": "username"})
    )
    error_messages = {"invalid_login": "That email and password do not match an account."}

    def __init__(self, *args: Any, source: str, **options: Any) -> None:
        super().__init__(*args, **options)
        self.source = source

    def clean(self) -> dict[str, Any]:
        # With a field missing, Django checks no password, which must not pass for a success.
        if self.errors:
            return self.cleaned_data
        with refusals_on(self), sign_ins.attempt(self.cleaned_data["username"], self.source):
            super().clean()
        return self.cleaned_data


class SignUpForm(forms.Form):
    name = name_field("Your name", help_text="The history shows it beside what you change.")
    email = forms.EmailField(max_length=254, widget=forms.EmailInput({"autocomplete": "username"}))
    password = forms.CharField(
        strip=False,
        help_text="At least 8 characters.",
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )


class ConfirmedSignUpForm(SignUpForm):
    """The address is shown, so that a password manager stores it, but cannot be changed."""

    def __init__(self, data: QueryDict | None, email: str) -> None:
        super().__init__(data, initial={"email": email})
        self.fields["email"].disabled = True


class EmailForm(forms.Form):
    email = forms.EmailField(max_length=254, widget=forms.EmailInput({"autocomplete": "email"}))


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(choices=ROLES, coerce=lambda value: Role(int(value)))


class CodesForm(forms.Form):
    """A tick for each kind of code that is on offer."""

    def __init__(self, data: QueryDict | None, kinds: Sequence[str]) -> None:
        super().__init__(data)
        for kind in kinds:
            self.fields[kind] = forms.BooleanField(
                label=CODES[kind].offer, help_text=CODES[kind].cost, required=False
            )

    @property
    def chosen(self) -> list[str]:
        return [kind for kind, ticked in self.cleaned_data.items() if ticked]


class TokenForm(forms.Form):
    name = name_field("What it is for", "Club website")
    can_write = forms.BooleanField(label="It may change things, not only read", required=False)
