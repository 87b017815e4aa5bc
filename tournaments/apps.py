from importlib import import_module

from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "tournaments"

    def ready(self) -> None:
        import_module("tournaments.leagues.services")
        import_module("tournaments.push.services.outbox")
        import_module("tournaments.quotas")
        import_module("tournaments.running.services.advancing")
        import_module("tournaments.sign_up.queries.own_matches")
        import_module("tournaments.sign_up.services.outbox")
        import_module("tournaments.tables.services.club_codes")
        import_module("tournaments.travel.services")
