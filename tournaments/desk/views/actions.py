"""The director's buttons. Each action can be rehearsed first, to show what follows."""

from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError, InvalidError, NotFoundError, StaleError
from scorekeeper.games.services import calls
from scorekeeper.games.services.beginning import begin_play
from scorekeeper.games.services.games import Change
from scorekeeper.games.services.results import confirm_result
from scorekeeper.models import Role
from scorekeeper.web.forms import ReasonForm
from scorekeeper.web.views.base import page, posted, safe_next
from scorekeeper.web.views.previews import previewing
from tournaments.desk.queries.desk import contents, forfeits_that_would_stay
from tournaments.desk.services import buy_backs, clocks, no_shows, rounds
from tournaments.entries.services import entries, withdrawals
from tournaments.leagues import services as dates
from tournaments.leagues.queries.fixtures import read_day
from tournaments.models import Tournament
from tournaments.rooms.services import set_room
from tournaments.running.queries.snapshot import current_stage, read_snapshot
from tournaments.running.services import advancing
from tournaments.running.views import show_for, tournament_for_page
from tournaments.set_up.services import seeding, set_up
from tournaments.tables.services import tables
from tournaments.waitlist.services import give_place


@dataclass(frozen=True)
class Action:
    label: str
    # Given the actor, the tournament's id, the id or number of what it acts on, and the reason.
    run: Callable[[Actor, str, str, str], object]
    explanation: str = ""
    asks_reason: bool = False
    # Its button is red.
    has_no_undo: bool = False


def _number(on: str, digits: int = 5) -> int:
    return int(on) if on.isdigit() and len(on) <= digits else 0


def _confirm(actor: Actor, on: str) -> None:
    """`on` is the game's id and the version that the desk showed, so that no other is confirmed."""
    game_id, _, version = on.partition("-")
    confirm_result(Change(actor.at_the_desk(), frozenset([f'"{version}"'])), game_id)


def _no_show(side: int) -> Action:
    return Action(
        "Give the forfeit",
        lambda a, t, on, why: no_shows.forfeit(a, on, [side], why),
        "They lose this match, and stay in the event. You can take it back on the game’s page.",
        asks_reason=True,
    )


ACTIONS = {
    "start": Action("Start the tournament", lambda a, t, on, why: set_up.start_tournament(a, t)),
    "shuffle": Action(
        "Draw the seeds at random", lambda a, t, on, why: seeding.seed_entries(a, t, "draw")
    ),
    "seed-by-rating": Action(
        "Seed by rating", lambda a, t, on, why: seeding.seed_entries(a, t, "rating")
    ),
    "advance": Action("Advance now", lambda a, t, on, why: advancing.advance_now(a, t)),
    "pause": Action("Pause the clocks", lambda a, t, on, why: clocks.pause(a, t, why)),
    "resume": Action("Restart the clocks", lambda a, t, on, why: clocks.resume(a, t, why)),
    "publish": Action(
        "Publish the round", lambda a, t, on, why: rounds.publish_round(a, t, why, seen=on)
    ),
    "take-back": Action(
        "Take back the round",
        lambda a, t, on, why: rounds.take_back_round(a, t, why),
        "It is drawn again from the entries as they now are, and waits for you to publish it.",
        asks_reason=True,
    ),
    "call": Action(
        "Play the match now",
        lambda a, t, on, why: dates.call_match(a, on, why),
        "It is called as soon as its teams and a table are free.",
    ),
    "call-night": Action(
        "Call the night now",
        lambda a, t, on, why: dates.call_night(a, t, read_day(on), why),
        "Its matches are played now. The other nights keep their dates.",
    ),
    "end-stage": Action(
        "End the stage",
        lambda a, t, on, why: rounds.end_stage(a, t, _number(on), why),
        "No more of its matches are called. Those in play are finished, and count. Then the next "
        "stage begins or, if there is none, the tournament is over.",
        asks_reason=True,
    ),
    "end": Action(
        "End the tournament now",
        lambda a, t, on, why: rounds.end_early(a, t, why),
        "Unfinished matches are voided, and those who are level share a place. There is no undo.",
        asks_reason=True,
        has_no_undo=True,
    ),
    "delete": Action(
        "Delete the tournament",
        lambda a, t, on, why: set_up.delete_tournament(a, t),
        "Its entries, games and history go with it. There is no undo.",
        has_no_undo=True,
    ),
    "replay": Action(
        "Replay what followed",
        lambda a, t, on, why: rounds.resolve(a, on, "replay", why),
        "The affected matches are voided, and set up again with the right teams.",
        asks_reason=True,
    ),
    "keep": Action(
        "Let play stand",
        lambda a, t, on, why: rounds.resolve(a, on, "keep", why),
        "The later matches stay as they are. A corrected score stays on record, with a ruling that "
        "the same team went on.",
        asks_reason=True,
    ),
    "withdraw": Action(
        "Withdraw",
        withdrawals.withdraw,
        "They forfeit their current match and all that follow. You can bring them back.",
        asks_reason=True,
    ),
    "reinstate": Action("Bring them back", withdrawals.reinstate, asks_reason=True),
    "reinstate-and-replay": Action(
        "Bring them back and replay",
        lambda a, t, on, why: withdrawals.reinstate(a, t, on, why, replay=True),
        "They play the matches that they forfeited, and their opponents lose those wins.",
        asks_reason=True,
    ),
    "sit-out": Action(
        "Sit out the next round", lambda a, t, on, why: withdrawals.sit_out(a, t, on)
    ),
    "sit-in": Action(
        "Play the next round", lambda a, t, on, why: withdrawals.sit_out(a, t, on, rest=False)
    ),
    "leave": Action(
        "Leave after this game",
        withdrawals.go_home,
        "They finish the game that they are drawn in. Then they are left out of every draw, and "
        "cannot go through to a later stage. You can bring them back.",
    ),
    "buy-back": Action(
        "Buy back",
        lambda a, t, on, why: buy_backs.answer(a, t, on, "bought"),
        "They play on. If a buy-back has a price, they owe it until you mark it paid.",
    ),
    "decline": Action(
        "Decline to buy back",
        lambda a, t, on, why: buy_backs.answer(a, t, on, "declined"),
        "They are out, and their next opponents have a bye.",
    ),
    "decline-all": Action(
        "Decline every open offer",
        lambda a, t, on, why: buy_backs.decline_all(a, t),
        "They are all out, and their next opponents have byes.",
    ),
    "offer-again": Action(
        "Take back the answer", lambda a, t, on, why: buy_backs.answer(a, t, on, "offered")
    ),
    "check-in": Action(
        "Check in", lambda a, t, on, why: entries.change_entry(a, t, on, checked_in=True)
    ),
    "move-up": Action(
        "Give them a place",
        lambda a, t, on, why: give_place(a, t, on),
        "They leave the waitlist now, even if every place is taken.",
    ),
    "remove": Action(
        "Remove the entry", lambda a, t, on, why: entries.remove_entry(a, t, on), has_no_undo=True
    ),
    "close-table": Action(
        "Close the table", lambda a, t, on, why: tables.set_table_closed(a, t, _number(on), True)
    ),
    "open-table": Action(
        "Open the table", lambda a, t, on, why: tables.set_table_closed(a, t, _number(on), False)
    ),
    "new-code": Action(
        "Replace the table’s code",
        lambda a, t, on, why: tables.replace_table_code(a, t, _number(on)),
        "The old card stops working, and so do the phones that scanned it. Print the new card.",
    ),
    "join-room": Action(
        "Put it in the room",
        lambda a, t, on, why: set_room(a, t, on),
        "It shares the room’s tables and TV. Use the room’s table cards in place of its own.",
    ),
    "leave-room": Action(
        "Take it out of the room",
        lambda a, t, on, why: set_room(a, t, None),
        "Its games go on. It calls its own tables again, and needs its own table cards.",
    ),
    "begun": Action("Stop the countdown", lambda a, t, on, why: begin_play(a, on)),
    "all-begun": Action(
        "Stop every countdown",
        lambda a, t, on, why: no_shows.all_have_begun(a, t, _number(on, digits=11)),
    ),
    "no-show-first": _no_show(0),
    "no-show-second": _no_show(1),
    "no-show-both": Action(
        "Forfeit both sides",
        lambda a, t, on, why: no_shows.forfeit(a, on, [0, 1], why),
        "Each has a loss by forfeit. In a knockout both are out, even with no earlier loss, and "
        "their next opponents have a bye. You can take it back on the match’s page.",
        asks_reason=True,
    ),
    "play-after-all": Action(
        "Play it after all",
        lambda a, t, on, why: no_shows.play_after_all(a, on, why),
        "Both forfeits are taken back, and the match waits for a table.",
        asks_reason=True,
    ),
    "dismiss": Action(
        "Mark as dealt with", lambda a, t, on, why: calls.dismiss(a, on, with_its_like=True)
    ),
    "confirm": Action("Confirm the result", lambda a, t, on, why: _confirm(a, on)),
}


@page
def act(request: HttpRequest, actor: Actor, id: str, name: str, on: str = "") -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.SCORER)
    if (action := ACTIONS.get(name)) is None:
        raise NotFoundError("There is nothing at that address.")
    onward = safe_next(request, reverse("tournament-desk", args=[id]))
    form = ReasonForm(posted(request))
    reason = form.cleaned_data["reason"] if form.is_valid() else ""
    context: dict[str, Any] = {"action": action, "form": form, "onward": onward}
    context |= _action_context(tournament, name, on)
    try:
        if form.is_valid() and "previewed" not in request.POST:
            # A button on the desk, which leaves what follows to the job.
            action.run(actor, id, on, reason)
            return redirect(tournament.club if name == "delete" else onward)
        with previewing(request, confirmed=form.is_valid()) as preview:
            preview.shown.append(context.get("holds"))
            action.run(actor, id, on, reason)
    except (ConflictError, InvalidError, StaleError) as error:
        context["refusal"] = error.message
    else:
        if preview.saved and preview.effects and context["entry"]:
            # The desk, where this leads, shows nothing of most changes to an entry.
            messages.success(request, f"{preview.effects[0]}.")
        # With nothing left to do, this was the second of two taps.
        if preview.saved or (preview.stale and not preview.effects):
            return redirect(tournament.club if name == "delete" else onward)
        context |= {"preview": preview, "effects": preview.effects}
    response = show_for(request, actor, tournament, "desk/action.html", **context)
    if form.is_valid():
        response.status_code = HTTPStatus.CONFLICT
    return response


def _action_context(tournament: Tournament, name: str, on: str) -> dict[str, Any]:
    """What a few of the actions' pages say besides what follows."""
    context: dict[str, Any] = {"entry": tournament.entries.filter(pk=on).first() if on else None}
    if context["entry"]:
        context["entry_name"] = read_snapshot(tournament).names[on]
    if name == "withdraw":
        context["partner_suffers"] = current_stage(tournament).kind.for_individuals
    elif name == "reinstate":
        context["forfeits_stay"] = forfeits_that_would_stay(read_snapshot(tournament), on)
    elif name == "delete":
        context["holds"] = contents(tournament)
    return context
