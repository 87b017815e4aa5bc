"""The paper slip, and what other forms call each setting, for History to use."""

from django import forms

from scorekeeper.rulebook.labels import Label
from scorekeeper.web.forms import PointsField, count_field
from tournaments.engine.awarded_points import WINNERS_AVERAGE
from tournaments.engine.formats.registry import FORMATS
from tournaments.engine.standings import TIE_BREAKS
from tournaments.flyer.forms import FlyerForm
from tournaments.set_up.forms import STAGE_RULES, SettingsForm, StageForm
from tournaments.sign_up.forms import SignUpSettingsForm


class SlipForm(forms.Form):
    number = count_field("Slip number", 10**6)
    score_0 = PointsField(label="First side’s total")
    score_1 = PointsField(label="Second side’s total")


def setting_labels() -> dict[str, Label]:
    of_forms = SettingsForm.base_fields | StageForm.base_fields
    of_forms |= FlyerForm.base_fields | SignUpSettingsForm.base_fields
    options = (each for kind in FORMATS.values() for each in kind.options().items())
    tie_breaks = {name: each.label for name, each in TIE_BREAKS.items()}
    return {
        **{name: _label(name, each) for name, each in of_forms.items() if name not in STAGE_RULES},
        **{name: Label(option.label) for name, option in options},
        "bye_score": Label("A bye’s score", choices={WINNERS_AVERAGE: "The winners’ average"}),
        "tie_breaks": Label("Rank by", choices=tie_breaks, blank="The format’s usual order"),
        "aggregate": Label("Games whose points are added up", blank="None"),
        "external_id": Label("Id in another program"),
        "sign_up": Label("Players can sign up"),
        "public_sign_up": Label("Anybody who sees the event’s page can sign up"),
        "players": Label("Players"),
        "checked_in": Label("Checked in"),
        "pinned_table": Label("Stays at table", blank="Any table"),
    }


def _label(name: str, field: forms.Field) -> Label:
    return Label(
        str(field.label or name.capitalize()),
        choices={str(value): str(text) for value, text in getattr(field, "choices", ())},
        blank=field.widget.attrs.get("placeholder", ""),
    )
