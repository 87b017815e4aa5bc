"""What a flyer says. All of it is for anybody who may see the tournament."""

from functools import cached_property

from django.utils import dateformat, timezone
from django.utils.text import Truncator

from scorekeeper.errors import or_not_found
from scorekeeper.rulebook.summary import summary
from tournaments.live.queries.shared_board import shared_board
from tournaments.models import Picture, Tournament
from tournaments.money.queries.prize_list import advertised_prizes, prize_small_print
from tournaments.money.wording import fee_in_words
from tournaments.running.queries.nights import read_nights
from tournaments.running.queries.snapshot import stage_rules
from tournaments.waitlist.queries import Places

PREVIEW_LENGTH = 200


class Flyer:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.snapshot = shared_board(tournament).snapshot
        self.nights = read_nights(self.snapshot, ())
        self.places = Places(self.snapshot)
        self.prizes = advertised_prizes(tournament)
        self.small_print = prize_small_print(tournament)

    @cached_property
    def picture(self) -> Picture | None:
        return Picture.objects.filter(tournament=self.tournament).defer("content").first()

    @property
    def fee(self) -> str:
        fee = self.tournament.fee
        return fee_in_words(fee, self.tournament.currency) if fee and fee["amount"] else ""

    @property
    def rules(self) -> str:
        return summary(stage_rules(self.tournament, self.snapshot.stages[0]))

    @property
    def who_is_in(self) -> list[tuple[str, bool]]:
        """In order of entry: each name, and whether it is asking for a partner."""
        return [(self.snapshot.names[e.pk], e.wants_partner) for e in self.places.placed]

    @property
    def preview(self) -> str:
        """The line under the name in a chat app. It has no count, which the app would keep."""
        event = self.tournament
        start = event.starts_at and timezone.localtime(event.starts_at)
        when = dateformat.format(start, "l j F, g:i a") if start else ""
        parts = [when, event.venue, self.fee, " ".join(event.description.split())]
        words = " · ".join(filter(None, parts)) or f"Spades with {event.club}"
        return Truncator(words).chars(PREVIEW_LENGTH)

    def path_to_scan(self, for_staff: bool) -> str:
        """Where the printed code leads. Only staff may print a secret sign-up link."""
        event = self.tournament
        by_link_only = event.offers_sign_up and not event.anybody_signs_up
        return event.sign_up_path if for_staff and by_link_only else event.get_absolute_url()


def find_picture(tournament: Tournament) -> Picture:
    found = Picture.objects.filter(tournament=tournament).first()
    return or_not_found(found, "This event has no picture.")
