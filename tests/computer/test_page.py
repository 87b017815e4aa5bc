"""The lock, the switch, the phone check and passwords."""

import re
from pathlib import Path

import pytest
from django.test import Client

from scorekeeper.computer import places
from scorekeeper.computer.key import key_file, unlock_url
from scorekeeper.models import Role, User
from scorekeeper.server import address
from tests.clients import Event
from tests.computer.laptop import WIFI
from tests.pages import alerts, submit, text

pytestmark = pytest.mark.django_db

GREEN = "A phone got through"


def visit(host="192.168.1.20", source="192.168.1.31", **headers):
    return text(
        Client(headers={"Host": f"{host}:8123", **headers}).get("/phone/", REMOTE_ADDR=source)
    )


def test_the_key_from_the_data_folder_opens_it_until_its_file_is_deleted(laptop, member):
    owner = member(Role.OWNER)
    assert owner.get("/computer/", REMOTE_ADDR="127.0.0.1").status_code == 403
    assert key_file().stat().st_mode & 0o777 == 0o600
    old_link = unlock_url()

    wrong = owner.post("/computer/unlock/", {"key": "ünlocked"})
    assert alerts(wrong) == ["That is not this computer’s key."]
    typed = {"key": f" {key_file().read_text()}\n"}
    assert (
        owner.post("/computer/unlock/?next=/computer/backups/", typed).url == "/computer/backups/"
    )
    owner.post("/sign-out/")
    assert owner.get("/computer/").status_code == 200

    key_file().unlink()
    assert (owner.get("/computer/").status_code, owner.get(old_link).status_code) == (403, 404)


def test_the_launchers_link_goes_on_only_within_the_site(laptop, client):
    assert client.get(unlock_url("/new/?a=1")).url == "/new/?a=1"
    assert client.get(unlock_url("//elsewhere.test/")).url == "/computer/"


def test_the_desk_leads_to_the_switch_and_back(laptop, api, member):
    event, owner = Event(api, 4, start=False), member()
    owner.get(unlock_url())
    desk = f"/t/{event.id}/desk/"
    assert f'href="/computer/?next={desk}">Let phones in' in owner.get(desk).text

    switched = owner.post(f"/computer/phones/?next={desk}", {"phones": "in"})
    visit()

    assert laptop.listened == [True]
    assert f'href="{desk}">Carry on' in owner.get(switched.url).text
    assert "cannot reach" not in text(owner.get(desk))
    laptop.has()
    assert "not on a network" in text(owner.get(desk))
    assert "not on a network" in text(owner.get("/computer/"))


def test_the_check_is_green_only_for_a_phone_at_the_present_address(laptop, keyholder):
    def is_green():
        return GREEN in text(keyholder.get("/computer/live/"))

    keyholder.post("/computer/phones/", {"phones": "in"})
    assert "Now try it on a phone" in visit(source="192.168.1.20")
    assert not is_green()
    for cause in ("firewall", "guest Wi-Fi", "mobile data", "hotspot"):
        assert cause in text(keyholder.get("/computer/"))

    assert "It works" in visit()
    assert is_green()
    laptop.joins("10.0.0.5")
    assert not is_green()
    visit("10.0.0.5", source="127.0.0.1", **{"User-Agent": "iPhone Mobile/15E148"})
    assert is_green()
    keyholder.post("/computer/phones/")
    assert not is_green()


def test_another_address_can_be_chosen(laptop, keyholder):
    laptop.has(("192.168.1.20", *WIFI), ("10.0.0.7", "eth0"))
    keyholder.post("/computer/phones/", {"phones": "in"})

    keyholder.post("/computer/phones/", {"address": "10.0.0.7"})
    refused = keyholder.post("/computer/phones/", {"address": "elsewhere.test"})

    assert (refused.status_code, address.public_url()) == (409, "http://10.0.0.7:8123")
    assert "10.0.0.7 eth0 In use 192.168.1.20 Wi-Fi Use" in text(keyholder.get("/computer/"))


def test_a_forgotten_password_is_chosen_again(keyholder, member):
    member()
    user, phone = User.objects.get(), Client()
    assert user.email in text(keyholder.get("/computer/passwords/?search=OWNER"))
    assert "No account matches" in text(keyholder.get("/computer/passwords/?search=%00zz"))

    made = keyholder.post("/computer/passwords/", {"account": user.pk})
    link = re.search(r'href="(/password/[^"]+)"', made.text)[1]
    submit(phone, phone.get(link).url, new_password1="aces are high", new_password2="aces are high")

    assert User.objects.get().check_password("aces are high")


def test_it_makes_the_first_owner_and_no_later_one(keyholder):
    assert "Nobody has an account yet" in text(keyholder.get("/computer/"))
    link = keyholder.post("/computer/owner/").url
    assert "Restore a backup" in text(keyholder.get(link))
    assert "Restore a backup" not in text(Client().get(link))
    submit(keyholder, link, name="Ann", email="ann@example.org", password="aces are high")

    assert (User.objects.get().name, keyholder.post("/computer/owner/").url) == ("Ann", "/sign-in/")


def test_a_public_host_is_given_no_advice_on_wi_fi_or_usb_sticks(keyholder, settings, monkeypatch):
    settings.PUBLIC_URL = "https://scores.example.org"
    monkeypatch.setattr(places, "drives", lambda: [Path("/mnt/spare")])

    for path in ("", "backups/", "backups/second-folder/", "backups/find/"):
        page = keyholder.get(f"/computer/{path}")
        assert (page.status_code, "Wi-Fi" in page.text, "USB" in page.text) == (200, False, False)
