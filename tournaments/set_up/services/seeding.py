"""The order of the seeds, which can change until the start."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from scorekeeper import bulk
from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError, InvalidError
from scorekeeper.models import Role
from scorekeeper.writing import record
from tournaments.engine.careers import Career
from tournaments.models import Entry, Season, StoredCareer, Tournament
from tournaments.models.tournaments import new_seed
from tournaments.players.services.statistics import update_statistics
from tournaments.running.queries.snapshot import find_tournament
from tournaments.running.services.advancing import directing
from tournaments.seasons.queries.seeds import by_season_points


def seed_entries(
    actor: Actor, tournament_id: str, by: str = "", order: Sequence[str] = (), season: str = ""
) -> None:
    """`order` goes with "list": those it names come first, and the rest keep their order.

    `season` is an id. It goes with "season", and is by default the only one that the event is in.
    """
    by = by or (Tournament.SeededBy.SEASON if season else Tournament.SeededBy.LIST)
    if season and by != Tournament.SeededBy.SEASON:
        raise InvalidError("A season goes only with seeding by season.", "season")
    ratings = _ratings(actor, tournament_id) if by == Tournament.SeededBy.RATING else {}
    names, by_points = [], {}
    if by == Tournament.SeededBy.SEASON:
        # Before the lock, because a season's table can be slow to work out.
        _check_not_drawn(tournament := find_tournament(actor, tournament_id, Role.DIRECTOR))
        found = _season(tournament, season)
        by_points = {s.entry.pk: at for at, s in enumerate(by_season_points(tournament, found))}
        names.append(found.name)
    with directing(actor, tournament_id) as tournament:
        _check_not_drawn(tournament)
        entries = list(tournament.entries.all())
        if by == Tournament.SeededBy.DRAW:
            tournament.seed = new_seed()
            entries.sort(key=lambda entry: entry.created_at)
            Random(tournament.seed).shuffle(entries)
        elif by == Tournament.SeededBy.RATING:
            entries.sort(key=lambda entry: (-_strength(entry, ratings), entry.created_at))
        elif by == Tournament.SeededBy.SEASON:
            entries.sort(key=lambda entry: by_points.get(entry.pk, len(by_points)))
        else:
            place = {entry_id: index for index, entry_id in enumerate(order)}
            if len(place) != len(order) or place.keys() - {entry.pk for entry in entries}:
                raise InvalidError("Name each entry at most once, and no others.", "order")
            entries.sort(key=lambda entry: place.get(entry.pk, len(place)))
        bulk.update(Entry, {entry.pk: {"seed": n} for n, entry in enumerate(entries, start=1)})
        tournament.seeded_by = by
        tournament.save(update_fields=["seed", "seeded_by"])
        after = {"seed": tournament.seed, "order": [entry.pk for entry in entries]}
        record(actor, tournament, f"tournament.seeded:{by}", *names, after=after)


def move_seed(actor: Actor, tournament_id: str, entry_id: str, seed: int) -> None:
    with directing(actor, tournament_id) as tournament:
        stored = list(tournament.entries.values_list("pk", flat=True))
        order = [each for each in stored if each != entry_id]
        order.insert(seed - 1, entry_id)
        if order != stored:
            seed_entries(actor, tournament_id, Tournament.SeededBy.LIST, order)


def _check_not_drawn(tournament: Tournament) -> None:
    if not tournament.is_draft:
        raise ConflictError("The draw has been made, so the seeds cannot change.")


def _season(tournament: Tournament, season_id: str) -> Season:
    if season_id:
        if (season := tournament.club.seasons.filter(pk=season_id).first()) is None:
            raise InvalidError("The club has no such season.", "season")
        return season
    if len(own := list(tournament.seasons.all())) != 1:
        raise InvalidError("Say which season’s points to seed by.", "season")
    return own[0]


def _ratings(actor: Actor, tournament_id: str) -> dict[str, float]:
    """By player id, with every game so far. Catching up can be slow, so call it unlocked."""
    club_id = find_tournament(actor, tournament_id, Role.DIRECTOR).club_id
    update_statistics(club_id)
    careers = StoredCareer.objects.filter(player__club_id=club_id, public=False)
    return dict(careers.values_list("player", "rating"))


def _strength(entry: Entry, ratings: dict[str, float]) -> float:
    players = [player for player in (entry.player_id, entry.partner_id) if player]
    return fmean([ratings.get(player, Career.rating) for player in players] or [Career.rating])
