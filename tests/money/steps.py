"""What several of these tests do with an event's money."""

from tests.clients import Event

FEE = {"amount": 2500, "per": "player"}


def paid_event(api, entries=4, *stages, **settings):
    """Not started, and $50 a team."""
    return Event(api, entries, *stages, **{"start": False, "fee": FEE, **settings})


def places(*amounts):
    return [{"amount": amount, "place": at} for at, amount in enumerate(amounts, start=1)]


def pay(event, *names, amount=5000, method="cash", **more):
    for name in names:
        body = {"amount": amount, "method": method, **more}
        answer = event.api.post(f"{event.path}entries/{event.ids[name]}/payments/", body)
    return answer


def money(event, *fields):
    books = event.api.get(f"{event.path}money/")
    return tuple(books[field] for field in fields)


def payouts(event, field="payouts"):
    return {event.names[row["entry"]]: row["amount"] for row in money(event, field)[0]}


def balances(event, field):
    rows = event.api.list(f"{event.path}money/balances/")
    return {event.names[row["entry"]]: row[field] for row in rows}


def told(event, *kinds):
    events = event.api.list(f"events/?tournament={event.id}")
    return [each["summary"] for each in events if each["type"].startswith(kinds)]


def account_page(event, name):
    return f"/t/{event.id}/money/entries/{event.ids[name]}/"
