"""Setting the fee, the prizes and the pots."""

from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from babel.numbers import is_currency
from django.db.models import Sum

from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError, InvalidError
from scorekeeper.names import MAX_NAME, folded, tidy_name
from scorekeeper.wording import bidi_safe
from scorekeeper.writing import differences, record
from tournaments.models import Tournament
from tournaments.models.money import MAX_POTS, MAX_PRIZES
from tournaments.models.tournaments import check_year
from tournaments.money.sentences import SETTINGS
from tournaments.money.wording import Setting, contest_in_words
from tournaments.running.services.advancing import directing

MONEY_SETTINGS = tuple(SETTINGS)


def change_money_settings(actor: Actor, tournament_id: str, **changes: Any) -> None:
    with directing(actor, tournament_id) as tournament:
        store_money_settings(actor, tournament, changes)


def store_money_settings(actor: Actor, tournament: Tournament, given: Mapping[str, Any]) -> None:
    """Check and save those of `MONEY_SETTINGS` that are `given`. Call it under the club's lock.

    Call it after any change of stages too, since a prize may be for one.
    """
    before = {name: getattr(tournament, name) for name in MONEY_SETTINGS}
    for name in given.keys() & MONEY_SETTINGS:
        setattr(tournament, name, TIDIED[name](given[name]) if name in TIDIED else given[name])
    _check_stages(tournament)
    old, after = differences(before, {name: getattr(tournament, name) for name in before})
    if not after:
        return
    _check_payments_still_fit(tournament, before["currency"])
    tournament.save(update_fields=after)
    currencies = [before["currency"], tournament.currency]
    record(actor, tournament, "money.changed", before=old, after=after, currencies=currencies)


def _currency(code: str) -> str:
    if not is_currency(code.upper()):
        raise InvalidError("That is not a currency’s code, such as USD or EUR.", "currency")
    return code.upper()


def _fee(given: Setting | None) -> Setting | None:
    if given is None:
        return None
    fee = _filled_in(given)
    if ("early_amount" in fee) != ("early_until" in fee):
        missing = "early_until" if "early_amount" in fee else "early_amount"
        raise InvalidError("An early price needs both an amount and a date.", "fee", missing)
    if isinstance(until := fee.get("early_until"), datetime):
        check_year(until, "fee", "early_until")
        fee["early_until"] = until.astimezone(UTC).isoformat().replace("+00:00", "Z")
    return fee


def _prizes(given: Sequence[Setting]) -> list[Setting]:
    if len(given) > MAX_PRIZES:
        raise InvalidError(f"A tournament has at most {MAX_PRIZES} prizes.", "prizes")
    prizes = [_named(each, "prizes", index) for index, each in enumerate(given)]
    total = sum(Decimal(str(prize.get("percent", 0))) for prize in prizes)
    if total > 100:
        raise InvalidError(f"The percentages come to {total}, which is over 100.", "prizes")
    return prizes


def _pots(given: Sequence[Setting]) -> list[Setting]:
    if len(given) > MAX_POTS:
        raise InvalidError(f"A tournament has at most {MAX_POTS} pots.", "pots")
    pots = [_named(each, "pots", index) for index, each in enumerate(given)]
    names = [folded(pot["name"]) for pot in pots]
    for index, name in enumerate(names):
        if name in names[:index]:
            raise InvalidError("Another pot has that name.", "pots", index, "name")
    return pots


def _named(given: Setting, *path: str | int) -> Setting:
    """A prize or a pot, which is by default called after what it is for."""
    names = {key: tidy_name(given.get(key) or "", *path, key) for key in ("name", "division")}
    prize = _filled_in({**given, **names})
    if ("amount" in prize) == ("percent" in prize):
        raise InvalidError("A prize has either an amount or a percent.", *path)
    if ("place" in prize) == ("for" in prize):
        raise InvalidError("A prize has either a place or something else that it is for.", *path)
    if (percent := prize.get("percent")) is not None:
        # JSON has no decimals. Whatever reads this goes by its digits.
        prize["percent"] = int(percent) if percent == int(percent) else float(percent)
    return {"name": contest_in_words(prize)[:MAX_NAME], **prize}


def _filled_in(given: Setting) -> dict[str, Any]:
    return {key: value for key, value in given.items() if value not in (None, "")}


TIDIED: dict[str, Callable[[Any], object]] = {
    "currency": _currency,
    "fee": _fee,
    "prizes": _prizes,
    "pots": _pots,
}


def _check_stages(tournament: Tournament) -> None:
    for setting in ("prizes", "pots"):
        for index, each in enumerate(getattr(tournament, setting)):
            if "stage" in each and each["stage"] > tournament.stages.count():
                name = bidi_safe(each["name"])
                message = f"“{name}” is for stage {each['stage']}, so there must be such a stage."
                raise InvalidError(message, setting, index, "stage")


def _check_payments_still_fit(tournament: Tournament, old_currency: str) -> None:
    recorded = tournament.payments.exists() or tournament.hand_overs.exists()
    if recorded and tournament.currency != old_currency:
        message = f"Money has been recorded in {old_currency}, and an event has one currency."
        raise ConflictError(message, "currency")
    kept = ["", *(pot["name"] for pot in tournament.pots)]
    gone = tournament.payments.exclude(pot__in=kept).values_list("pot")
    for pot, _ in gone.annotate(total=Sum("amount")).exclude(total=0):
        message = f"“{bidi_safe(pot)}” holds money. Refund it before you rename or remove the pot."
        raise ConflictError(message, "pots")
