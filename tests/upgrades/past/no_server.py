"""What no request can leave behind. Each runs in the installation's `shell`, with no server up."""

from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

from django.db import transaction
from django.db.models import F
from django.test import override_settings

from scorekeeper.backups.services.automatic import choose_second_folder
from scorekeeper.launcher.ports import keep_port
from scorekeeper.models import Game, Player
from scorekeeper.server import address
from tests.computer.laptop import Laptop
from tournaments.models import Ledger, Match, Tournament
from tournaments.players.services.renaming import begin_renaming


def a_month_passes(tournament):
    """Countdowns run out, nights end, and that tournament's games are settled in careers."""
    month = timedelta(days=30)
    Game.objects.update(no_show_at=F("no_show_at") - month)
    Match.objects.update(opened_at=F("opened_at") - month)
    Tournament.objects.update(wake_at=F("wake_at") - month)
    Game.objects.filter(parent=tournament).update(
        finished_at=F("finished_at") - month, version=F("version") + 1
    )
    Ledger.objects.update(read_to=0, replay_owed=True)


def killed_while_anonymising(player_id):
    player = Player.objects.get(pk=player_id)
    with transaction.atomic():
        begin_renaming(player, "Anonymous 1", [player.name], ["ann@example.org"])


def choose_on_this_computer(stick):
    laptop = Laptop()
    laptop.has(("192.168.1.20", "Wi-Fi"), ("10.0.0.7", "eth0"))
    with override_settings(PUBLIC_URL=""), patch("ifaddr.get_adapters", lambda: laptop.adapters):
        laptop.starts()
        address.allow_phones(True)
        address.choose_address("10.0.0.7")
    keep_port(8123)
    with patch("socket.gethostname", lambda: "laptop"):
        choose_second_folder(Path(stick))
