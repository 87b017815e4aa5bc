"""The picture on an event's page."""

from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image

from scorekeeper.backups.file_format import check_backup
from scorekeeper.backups.services.backups import back_up, restore
from tests import pages
from tests.clients import Event
from tests.flyer.steps import encoded, upload
from tournaments.models import Picture


@pytest.fixture
def event(api):
    return Event(api, 0, start=False)


def served(client, event):
    return client.get(f"/t/{event.id}/picture.jpg")


@pytest.mark.parametrize(
    ("kind", "mode", "size", "becomes"),
    [
        ("PNG", "RGB", (40, 20), (40, 20)),
        ("GIF", "P", (40, 20), (40, 20)),
        ("WEBP", "RGBA", (20, 2400), (10, 1200)),
        ("JPEG", "CMYK", (40, 20), (40, 20)),
        ("JPEG", "L", (8000, 6000), (1200, 900)),
    ],
)
def test_any_picture_becomes_a_small_jpeg(event, client, kind, mode, size, becomes):
    answer = upload(event, encoded(size, kind, mode)).json()

    picture = Image.open(BytesIO(served(client, event).content))

    assert (picture.format, picture.mode, picture.size) == ("JPEG", "RGB", becomes)
    assert (answer["width"], answer["height"]) == becomes
    assert answer == event.api.get(f"{event.path}picture/")


def test_a_photo_is_turned_upright_and_keeps_only_its_pixels(event, client):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Zoe Quill"
    upload(event, encoded(kind="JPEG", exif=exif, comment="Zoe Quill") + b"Zoe Quill")

    content = served(client, event).content

    assert (Image.open(BytesIO(content)).size, b"Zoe" in content) == ((20, 40), False)


def test_what_was_transparent_is_white(event, client):
    upload(event, encoded(mode="RGBA", color=(0, 0, 0, 0)))

    assert Image.open(BytesIO(served(client, event).content)).getpixel((0, 0)) == (255, 255, 255)


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a JPEG, PNG, WebP or GIF"),
        (lambda: encoded(kind="TIFF"), "not a JPEG, PNG, WebP or GIF"),
        (lambda: encoded((400, 400))[:200], "or it is damaged"),
        (lambda: encoded() + bytes(5 * 2**20), "larger than 5 MB"),
        (lambda: encoded((5001, 5000), mode="1"), "more than 25 megapixels"),
        (lambda: encoded(kind="GIF").replace(b"(\0\x14\0", b"\xff" * 4), "more than 25 megapixels"),
    ],
)
def test_a_bad_picture_is_refused_by_its_cause_and_the_old_one_stays(event, content, says):
    old = upload(event, encoded()).json()

    answer = upload(event, content())

    assert (answer.status_code, says in answer.json()["detail"]) == (400, True)
    assert event.api.get(f"{event.path}picture/") == old


def test_the_form_saves_a_picture_refuses_a_bad_one_and_takes_it_off(event, member):
    director, path = member(), f"/t/{event.id}/flyer/"

    def send(content, **typed):
        return pages.submit(director, path, picture=SimpleUploadedFile("a.png", content), **typed)

    send(encoded(), venue="The Legion")
    refused = send(b"text", venue="The Grange")
    assert (pages.fields(refused)["venue"], len(pages.alerts(refused))) == ("The Grange", 1)
    assert (event.api.get(event.path)["venue"], Picture.objects.count()) == ("The Legion", 1)

    pages.submit(director, path, remove="on", picture="")

    assert served(director, event).status_code == 404
    assert event.api.list("events/")[-1]["summary"] == "The picture is taken off the event’s page"


def test_a_private_events_picture_is_private(event, client, member, stranger):
    upload(event, encoded())
    event.do("", {"private": True}, "PATCH")

    own = served(member(), event)

    assert (own.status_code, served(client, event).status_code) == (200, 404)
    assert "private" in own["Cache-Control"]
    assert stranger.send("GET", f"{event.path}picture/").status_code == 404


def test_next_week_has_the_picture_too(event, client):
    upload(event, encoded())
    content = served(client, event).content

    copy = event.do("copy/")["id"]
    event.do("picture/", method="DELETE")

    assert client.get(f"/t/{copy}/picture.jpg").content == content


@pytest.mark.django_db(transaction=True)
def test_it_comes_back_from_a_backup(event, client, tmp_path):
    upload(event, encoded())
    content, path = served(client, event).content, tmp_path / "club.backup"
    back_up(path, lambda *_: None)
    event.do("picture/", method="DELETE")

    restore(path, check_backup(path), True, lambda *_: None)

    assert served(client, event).content == content
