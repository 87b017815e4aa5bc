"""A club's file is a stranger's word: it can touch no other club, and no account."""

import gzip
import json
from types import SimpleNamespace

import pytest

from scorekeeper.backups.file_format import check_backup
from scorekeeper.errors import InvalidError
from scorekeeper.models import Club, Game, Role
from scorekeeper.travel.club_file import Limits, read_club_file
from tests.clients import Event
from tests.flyer.steps import encoded, upload
from tests.players.nights import night, play
from tests.travel.steps import bring, edited, every_row, file_of, run, send
from tournaments.models import RoomCode

OUTSIDE, TAKEN = "points outside its club", "an id or a code that is not its club’s"
UNSTORABLE, UNREADABLE = "cannot be stored", "cannot be read"


@pytest.fixture
def theirs(rival):
    event, deleted = night(rival, "Ed & Flo", "Gus & Hal"), Event(rival, 2, start=False)
    rival.ok("DELETE", deleted.path)
    rival.list(f"rooms/{rival.post('rooms/', {'name': 'Hall', 'tables': 1})['id']}/tables/")
    game = Game.objects.get(parent=event.id)
    return SimpleNamespace(
        club=game.club,
        game=game,
        entry=event.ids["Ed & Flo"],
        deleted=deleted.id,
        code=RoomCode.objects.get().code,
    )


def test_a_file_that_reaches_outside_or_cannot_be_played_changes_nothing(club, api, member, theirs):
    event = night(api, "Ann & Bo", "Cy & Di", stage="swiss")
    api.list(f"{event.path}tables/")
    play(event, "Ann & Bo", "Cy & Di", ([4, 6], [4, 9]))
    api.post("seasons/", {"name": "Spring"})
    api.post("rooms/", {"name": "Hall", "tables": 1})
    api.post("recipes/", {"name": "Ours", "tournament": event.id})
    prize = {"name": "First", "amount": 500, "place": 1}
    owner, good = member(), file_of(club)
    before = every_row(club), every_row(theirs.club), list(Club.objects.order_by("pk").values())
    deep = json.loads("[" * 40 + "]" * 40)

    for table, change, message in [
        ("game", {"club_id": theirs.club.pk}, OUTSIDE),
        ("game", {"club_id": None}, OUTSIDE),
        ("game", {"rematch_id": theirs.game.pk}, OUTSIDE),
        ("hand", {"game_id": theirs.game.pk}, OUTSIDE),
        ("game", {"parent": theirs.game.parent}, TAKEN),
        ("game", {"key": theirs.game.key}, TAKEN),
        ("event", {"subject": theirs.game.pk}, TAKEN),
        ("event", {"subject": theirs.club.pk}, TAKEN),
        ("event", {"parent": theirs.deleted}, TAKEN),
        ("match", {"sides": [[theirs.entry], None]}, TAKEN),
        ("tablecode", {"code": theirs.code}, TAKEN),
        ("game", {"key": ""}, UNSTORABLE),
        ("game", {"version": 2**31}, UNSTORABLE),
        ("game", {"private": "no"}, UNSTORABLE),
        ("game", {"start": {"scores": float("nan")}}, UNSTORABLE),
        ("entry", {"name": "x" * 81}, UNSTORABLE),
        ("entry", {"name": "\0"}, UNSTORABLE),
        ("event", {"names": ["\ud800"]}, UNSTORABLE),
        ("event", {"before": "\0"}, UNSTORABLE),
        ("event", {"before": deep}, UNSTORABLE),
        ("tournament", {"status": "odd"}, UNSTORABLE),
        ("tournament", {"wake_at": "0001-01-01T00:00:00+00:00"}, UNSTORABLE),
        ("seat", {"side": 1, "position": 1}, "cannot be stored together"),
        ("event", {"kind": "unheard.of"}, UNREADABLE),
        ("hand", {"data": {"bids": "many"}}, UNREADABLE),
        ("game", {"winner": 7}, UNREADABLE),
        ("game", {"parent_url": "https://example.org/"}, UNREADABLE),
        ("tournament", {"breaks": [{}]}, UNREADABLE),
        ("tournament", {"prizes": [{"amount": 500, "place": 1}]}, UNREADABLE),
        ("tournament", {"prizes": [prize | {"amount": "500"}]}, UNREADABLE),
        ("tournament", {"prizes": [prize | {"stage": 2}]}, UNREADABLE),
        ("tournament", {"pots": [{"name": "Pot", "amount": 500, "for": "luck"}]}, UNREADABLE),
        ("tournament", {"fee": {"amount": 500}}, UNREADABLE),
        ("tournament", {"round_prizes_to": 0}, UNREADABLE),
        ("tournament", {"champions": [7]}, UNREADABLE),
        ("season", {"points": ["ten"]}, UNREADABLE),
        ("season", {"tie_break": "luck"}, UNREADABLE),
        ("room", {"closed_tables": [[]]}, UNREADABLE),
        ("recipe", {"settings": {}}, UNREADABLE),
        ("stage", {"tie_breaks": ["luck"]}, UNREADABLE),
        ("stage", {"options": {"rounds": 10**9}}, UNREADABLE),
        ("stage", {"best_of": 30_000}, UNREADABLE),
        ("match", {"sources": []}, UNREADABLE),
    ]:
        data = edited(good, lambda _, tables: tables[table][0].update(change))  # noqa: B023
        assert message in bring(owner, data), (table, change)

    def with_an_account(heading, _):
        heading["tables"].append({"name": "scorekeeper.membership", "columns": [], "rows": 0})

    def with_their_id(_, tables):
        tables["player"].append(tables["player"][0] | {"id": theirs.game.pk})

    assert TAKEN in bring(owner, edited(good, with_their_id))
    assert "no part of a club" in bring(owner, edited(good, with_an_account))
    on_mars = edited(good, lambda heading, _: heading["club"].update(time_zone="Mars"))
    assert "no time zone called “Mars”" in bring(owner, on_mars)
    after = every_row(club), every_row(theirs.club), list(Club.objects.order_by("pk").values())
    assert after == before


def test_only_its_owner_here_may_replace_a_club(club, member, theirs):
    for browser in (member(Role.DIRECTOR), member(Role.OWNER, of=theirs.club)):
        refusal = send(browser, file_of(club))
        assert (refusal.status_code, "only its owner here" in refusal.text) == (403, True)
        assert browser.post("/clubs/bring-in/check/").status_code == 403


def test_what_is_not_a_whole_club_file_is_named(club, member, tmp_path):
    owner, good = member(), file_of(club)
    run("backup", whole := tmp_path / "whole.backup")
    text = gzip.decompress(good)
    for data, message in [
        (b"name,score\n", "not a club’s file"),
        (whole.read_bytes(), "a backup of a whole computer"),
        (good[:-1], "damaged or cut short"),
        (gzip.compress(text + b"[]\n"), "damaged or cut short"),
        (gzip.compress(text.splitlines(keepends=True)[0]), "damaged or cut short"),
        (gzip.compress(text.splitlines(keepends=True)[0] + b"[" * 10**5), "damaged or cut short"),
        (edited(good, lambda heading, _: heading.update(version=2)), "a newer Scorekeeper"),
        (good + gzip.compress(bytes(2**20)) * 129, "more than 128 MB once unpacked"),
        (gzip.compress(text.replace(b'"rows":1}', b'"rows":250001}')), "more than 250,000 rows"),
    ]:
        assert message in bring(owner, data)

    (path := tmp_path / "ours.club").write_bytes(good)
    with pytest.raises(InvalidError, match="one club’s file"):
        check_backup(path)


def test_a_repeated_picture_counts_each_time_towards_the_limit(club, api, tmp_path):
    upload(Event(api, 2, start=False), encoded())

    def repeated(_, tables):
        tables["picture"][0]["content"] = "A" * 400_000
        tables["picture"] += [tables["picture"][0] | {"content": 0}] * 3

    (path := tmp_path / "ours.club").write_bytes(edited(file_of(club), repeated))
    with pytest.raises(InvalidError, match="more than 1 MB"):
        read_club_file(path, Limits(rows=100, unpacked_bytes=2**20))
