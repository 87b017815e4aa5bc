import socket

import pytest
from django.test import Client

from scorekeeper.errors import ConflictError
from scorekeeper.server import address
from tests.computer.laptop import WIFI
from tests.sign_up.steps import SignUps

CABLE = "10.0.0.7", "Realtek PCIe GbE Family Controller", "Ethernet"
NOT_THE_HALL = [
    ("172.28.16.1", "Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)"),
    ("192.168.56.1", "VirtualBox Host-Only Ethernet Adapter", "Ethernet 2"),
    ("192.168.80.1", "VMware Virtual Ethernet Adapter for VMnet8", "VMware Network Adapter VMnet8"),
    ("10.8.0.6", "TAP-Windows Adapter V9", "LAN-Verbindung"),
    ("10.5.0.2", "NordLynx Tunnel", "NordLynx"),
    ("100.101.5.9", "Tailscale Tunnel", "Tailscale"),
    ("10.20.0.4", "PANGP Virtual Ethernet Adapter Secure", "Ethernet 3"),
    ("192.168.137.1", "Microsoft Wi-Fi Direct Virtual Adapter #2", "Local Area Connection* 10"),
    ("169.254.3.3", *WIFI),
    ("172.17.0.1", "docker0"),
    ("10.9.0.2", "utun4"),
    ("192.168.64.1", "bridge100"),
    ("127.0.0.1", "lo"),
]


def status_at(host):
    return Client(headers={"Host": f"{host}:8123"}).get("/manifest.json").status_code


@pytest.mark.parametrize(
    "hall", [("10.0.0.7", *WIFI), CABLE, ("10.0.0.7", "en0"), ("10.0.0.7", "wlp3s0")]
)
def test_links_take_the_halls_adapter_on_every_system(laptop, hall):
    laptop.has(*NOT_THE_HALL, hall)
    laptop.starts(lan=True)

    assert address.public_url("/new/") == "http://10.0.0.7:8123/new/"


def test_links_follow_a_new_address_and_never_the_host_header(laptop, api):
    laptop.starts(lan=True)
    laptop.joins("10.1.2.3")
    game = api.post("games/", {"sides": [{"name": "Us"}, {"name": "Them"}]})["id"]

    answer = Client(headers={"Host": "192.168.9.9:81"}).get(f"/api/v1/games/{game}/")

    assert answer.json()["url"] == f"http://10.1.2.3:8123/g/{game}/"
    laptop.has()
    assert address.public_url() == "http://127.0.0.1:8123"


def test_a_chosen_adapter_is_followed_while_it_lasts(laptop):
    laptop.has(("192.168.1.20", *WIFI), CABLE)
    laptop.starts(lan=True)
    assert address.public_url() == "http://192.168.1.20:8123"

    address.choose_address("10.0.0.7")
    laptop.has(("192.168.1.20", *WIFI), ("10.0.0.99", *CABLE[1:]))
    assert address.public_url() == "http://10.0.0.99:8123"
    laptop.joins("192.168.1.20")
    assert address.public_url() == "http://192.168.1.20:8123"
    with pytest.raises(ConflictError, match="no longer has that address"):
        address.choose_address("10.0.0.99")


def test_private_hosts_are_valid_only_with_phones_let_in(laptop):
    laptop.has(("130.64.1.1", *WIFI))
    own = ["130.64.1.1", socket.gethostname() + ".local"]
    lan = ["192.168.7.7", "10.0.0.1", "172.20.10.2", "100.64.0.3", "[fd00::1]", *own]
    others = ["130.64.1.2", "elsewhere.test", "10.0.0.1.elsewhere.test", "*", "[1:2]"]

    assert {status_at(host) for host in lan + others} == {400}
    address.allow_phones(True)
    assert {status_at(host) for host in [*lan, "LocalHost.", "[::1]"]} == {200}
    assert {status_at(host) for host in others} == {400}


def test_a_phone_still_connected_when_the_switch_goes_off_is_told_to_wait(laptop):
    laptop.starts(lan=True)
    address.allow_phones(False)

    assert (status_at("192.168.1.20"), status_at("elsewhere.test")) == (503, 400)


def test_the_switch_is_remembered_and_the_flag_is_not(laptop):
    laptop.starts(lan=True)
    laptop.starts()
    assert not address.phones_allowed()

    address.allow_phones(True)
    address.allow_phones(True)
    laptop.starts()
    assert (address.phones_allowed(), laptop.listened) == (True, [True])

    address.allow_phones(False)
    laptop.starts()
    assert (address.phones_allowed(), laptop.listened) == (False, [True, False])


def test_a_port_that_cannot_be_changed_leaves_the_switch_off(laptop):
    def refuse(everywhere):
        raise OSError("in use")

    address.start_serving(8123, False, refuse)

    with pytest.raises(ConflictError, match="port 8123: in use"):
        address.allow_phones(True)
    assert (address.phones_allowed(), address.phones_wanted(False)) == (False, False)


@pytest.mark.parametrize("path", ["sign-ups", "print/flyer"])
def test_a_laptop_warns_that_nobody_can_sign_up_from_home(laptop, api, member, settings, path):
    laptop.starts(lan=True)
    laptop.joins("10.1.2.3")
    page, director = f"/t/{SignUps(api).id}/{path}/", member()
    warning = "works only on this computer’s Wi-Fi"

    assert warning in director.get(page).text
    settings.PUBLIC_URL = "https://scores.example.org"
    assert warning not in director.get(page).text


def test_an_operators_address_leaves_no_switch(laptop, settings):
    address.allow_phones(True)
    settings.PUBLIC_URL = "https://scores.example.org"

    assert (address.has_switch(), address.phones_wanted(False)) == (False, False)
    with pytest.raises(ConflictError, match="settled when it was started"):
        address.allow_phones(False)


def test_another_command_gives_the_same_links(laptop, monkeypatch):
    address.allow_phones(True)
    monkeypatch.setattr(address, "_serving", None)
    laptop.joins("10.1.2.3")

    assert (address.public_url(), address.local_url()) == (
        "http://10.1.2.3:8123",
        "http://127.0.0.1:8123",
    )
