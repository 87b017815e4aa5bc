from django import forms

from scorekeeper.web.forms import count_field, name_field
from tournaments.engine.formats.base import MAX_ENTRIES


class RoomForm(forms.Form):
    name = name_field("Name", "Main hall")
    tables = count_field("Tables", MAX_ENTRIES)
