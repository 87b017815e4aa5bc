"""Who is playing, where they stood, and how it ended."""

import json
import re
from collections.abc import Iterator
from typing import Any

from django import forms

from rules.ending import doubts_about_start
from rules.options import Rules
from rules.seating import seat
from scorekeeper.games.queries.games import player_name
from scorekeeper.games.services.games import SideNames
from scorekeeper.ids import IdConverter
from scorekeeper.models import Game
from scorekeeper.names import name_from
from scorekeeper.rulebook.stored import stored_rules
from scorekeeper.web.forms import PointsField, count_field, name_field, reason_field

MOST_SIDES = 4
MOST_UNSENT_HANDS = 100


class NamesForm(forms.Form):
    """Fields for the largest table. The page shows those that the chosen rules need."""

    def __init__(self, data: Any = None, game: Game | None = None) -> None:
        super().__init__(data)
        for side in range(MOST_SIDES):
            self.fields[f"alone_{side}"] = name_field(f"Player {side + 1}", required=False)
        for side, stock in enumerate(("Us", "Them")):
            self.fields[f"team_{side}"] = name_field(f"Team {side + 1}", stock, required=False)
            self.fields[f"player_{side}"] = name_field("Player", required=False)
            self.fields[f"partner_{side}"] = name_field("Partner", required=False)
        if game:
            self._show(game)

    def teams(self) -> Iterator[list[forms.BoundField]]:
        for side in range(2):
            yield [self[f"{name}_{side}"] for name in ("team", "player", "partner")]

    def alone(self) -> list[forms.BoundField]:
        return [self[f"alone_{side}"] for side in range(MOST_SIDES)]

    def sides(self, rules: Rules) -> list[SideNames]:
        typed = self.cleaned_data
        if rules.partners == 1:
            names = (typed[f"alone_{side}"] for side in range(rules.sides))
            return [{"name": name, "players": [name]} for name in names]
        return [
            {
                "name": typed[f"team_{side}"],
                "players": [typed[f"player_{side}"], typed[f"partner_{side}"]],
            }
            for side in range(2)
        ]

    def _show(self, game: Game) -> None:
        rules = stored_rules(game.rules)
        for index, side in enumerate(game.sides):
            player, partner = [*side["players"], "", ""][:2]
            team = "" if side["name"] == name_from(side["players"]) else side["name"]
            shown = {"alone": side["name"], "team": team, "player": player, "partner": partner}
            self.initial.update({f"{name}_{index}": value for name, value in shown.items()})
        seats = [
            (number, player_name(game, seat(rules, number))) for number in range(rules.players)
        ]
        self.fields["first_dealer"] = forms.TypedChoiceField(
            label="Who dealt first", choices=seats, coerce=int, initial=game.first_dealer
        )


class StartForm(forms.Form):
    """For a game that began on paper."""

    def __init__(self, data: Any = None) -> None:
        super().__init__(data)
        for side in range(MOST_SIDES):
            self.fields[f"score_{side}"] = PointsField(
                label=f"Side {side + 1}’s score", required=False
            )
            self.fields[f"bags_{side}"] = count_field(f"Side {side + 1}’s bags", 99, 0, blank="0")

    def rows(self) -> Iterator[list[forms.BoundField]]:
        for side in range(MOST_SIDES):
            yield [self[f"score_{side}"], self[f"bags_{side}"]]

    def start(self, rules: Rules) -> dict[str, list[int]]:
        def column(name: str) -> list[int]:
            return [self.cleaned_data[f"{name}_{side}"] or 0 for side in range(rules.sides)]

        start = {"scores": column("score"), "bags": column("bags")}
        return start if any(start["scores"] + start["bags"]) else {}

    def new_doubts(self, rules: Rules) -> str:
        """What looks wrong with the scores, unless the page has already asked just that."""
        doubts = " ".join(doubts_about_start(rules, self.start(rules).get("scores", ())))
        return "" if doubts == self.data.get("queried") else doubts


class ResultForm(forms.Form):
    """Totals from paper, or a side that concedes."""

    # The version of the game whose result the page showed. It makes this a correction.
    seen = forms.CharField(required=False)
    reason = reason_field()

    def __init__(self, data: Any, game: Game) -> None:
        super().__init__(data)
        self.names = game.side_names
        sides = list(enumerate(self.names))
        for side, name in sides:
            known = game.scores[side] if game.finished and game.ended_by != "forfeit" else None
            self.fields[f"score_{side}"] = PointsField(label=name, required=False, initial=known)
        optional: dict[str, Any] = {"coerce": int, "empty_value": None, "required": False}
        draws = stored_rules(game.rules).level_game == "draw"
        usual = "The higher score, or a draw if level" if draws else "The higher score"
        self.fields["winner"] = forms.TypedChoiceField(
            label="Winner", choices=[("", usual), *sides], **optional
        )
        self.fields["forfeit"] = forms.TypedChoiceField(choices=sides, **optional)

    def scores(self) -> list[forms.BoundField]:
        return [self[f"score_{side}"] for side in range(len(self.names))]

    def clean(self) -> None:
        if self.cleaned_data.get("forfeit") is None:
            for field in self.scores():
                if self.cleaned_data.get(field.name, 0) is None:
                    self.add_error(field.name, "Type this side’s total. It may be 0, or below.")

    @property
    def result(self) -> dict[str, object]:
        typed = self.cleaned_data
        if typed["forfeit"] is not None:
            return {
                "forfeit": typed["forfeit"],
                "winner": typed["winner"] if len(self.names) > 2 else None,
            }
        return {"scores": [typed[field.name] for field in self.scores()], "winner": typed["winner"]}


class UnsentHandsForm(forms.Form):
    """Reads the text that static/games/pad/unsent-hands.js makes of a phone's unsent hands."""

    text = forms.CharField(
        label="The text from the phone",
        max_length=20_000,
        widget=forms.Textarea({"rows": 4, "autocomplete": "off", "spellcheck": "false"}),
    )

    def clean_text(self) -> tuple[str, dict[int, object]]:
        """The game's id, and the hands by their numbers."""
        try:
            sent = json.loads(self.cleaned_data["text"])
            # Half a surrogate pair could not even be quoted in a refusal.
            json.dumps(sent, ensure_ascii=False).encode()
        except (ValueError, RecursionError):
            sent = None
        match sent:
            case {"game": str(game), "hands": dict(hands)} if (
                re.fullmatch(IdConverter.regex, game)
                and len(hands) <= MOST_UNSENT_HANDS
                and all(re.fullmatch("[1-9][0-9]{0,3}", number) for number in hands)
            ):
                return game, {int(number): hand for number, hand in hands.items()}
        raise forms.ValidationError("That is not a phone’s hands, or not all of it. Copy it again.")
