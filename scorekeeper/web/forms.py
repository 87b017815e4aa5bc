"""Fields and behaviour that every form shares."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any

from django import forms
from django.forms.renderers import TemplatesSetting
from django.utils.text import normalize_newlines

from rules.errors import RulesError
from rules.values import MAX_POINTS
from scorekeeper.errors import ConflictError, InvalidError, StaleError, TooManyError
from scorekeeper.names import MAX_NAME, MAX_REASON


class Renderer(TemplatesSetting):
    form_template_name = "web/forms/form.html"
    field_template_name = "web/forms/field.html"


class SignedInput(forms.TextInput):
    """A number pad, with a ± button because an iPhone's has no minus."""

    template_name = "web/forms/signed.html"


class PointsField(forms.IntegerField):
    widget = SignedInput(attrs={"inputmode": "numeric", "autocomplete": "off"})

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"min_value": -MAX_POINTS, "max_value": MAX_POINTS, **options})

    def to_python(self, value: Any) -> Any:
        return super().to_python(value.replace("−", "-") if isinstance(value, str) else value)


class ParagraphsField(forms.CharField):
    """Optional plain text of several lines."""

    widget = forms.Textarea(attrs={"rows": 5, "dir": "auto"})

    def __init__(self, label: str, longest: int, **options: Any) -> None:
        super().__init__(label=label, max_length=longest, required=False, **options)

    def to_python(self, value: Any) -> Any:
        # A browser counts a line break as one character, and then sends it as two.
        return normalize_newlines(super().to_python(value) or "")


def count_field(
    label: str, most: int, least: int = 1, blank: str = "", **options: Any
) -> forms.IntegerField:
    """`blank` says what leaving it empty means, where that is allowed."""
    widget = forms.NumberInput(attrs={"inputmode": "numeric", "placeholder": blank})
    limits = {"min_value": least, "max_value": most, "required": not blank}
    return forms.IntegerField(label=label, widget=widget, **{**limits, **options})


def name_field(label: str, hint: str = "", **options: Any) -> forms.CharField:
    widget = forms.TextInput(attrs={"placeholder": hint, "autocomplete": "off", "dir": "auto"})
    return forms.CharField(label=label, max_length=MAX_NAME, widget=widget, **options)


def reason_field(required: bool = False) -> forms.CharField:
    return forms.CharField(
        label="Reason, for the history", max_length=MAX_REASON, required=required
    )


class ReasonForm(forms.Form):
    reason = reason_field()


def keep_untouched_fields_current(form: forms.BaseForm) -> None:
    """Give each field that this person left as it was shown the value that is stored now.

    So a page that was left open does not undo a colleague's changes. Call it before validating,
    on a form whose `initial` is what is stored.
    """
    for field in form.fields.values():
        field.show_hidden_initial = True
    data = copy(form.data)
    for each in form:
        if each.html_initial_name in data and each.name not in form.changed_data:
            data[each.html_name] = data[each.html_initial_name] = each.initial  # type: ignore[index]
    form.data = data


@contextmanager
def refusals_on(*shown_on: forms.BaseForm) -> Iterator[None]:
    """Put a service's refusal beside the field that it names, and carry on after the block."""
    try:
        yield
    except (RulesError, InvalidError, ConflictError, StaleError, TooManyError) as error:
        places = ((form, step) for step in reversed(error.path) for form in shown_on)
        form, field = next(((f, str(s)) for f, s in places if s in f.fields), (shown_on[0], None))
        form.add_error(field, error.message)
