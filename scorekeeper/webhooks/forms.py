from django import forms

from scorekeeper.models.webhooks import EVENT_TYPES, MAX_URL


class WebhookForm(forms.Form):
    url = forms.CharField(
        label="Address",
        max_length=MAX_URL,
        widget=forms.URLInput(attrs={"placeholder": "https://example.org/hook"}),
    )
    event_types = forms.MultipleChoiceField(
        label="Tell it about",
        choices=list(EVENT_TYPES.items()),
        initial=list(EVENT_TYPES),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Choose at least one event."},
    )
