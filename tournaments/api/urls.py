from django.urls import include, path

from tournaments.copying import api as copying
from tournaments.desk.api import desk, matches
from tournaments.entries.api import check_in as door
from tournaments.entries.api import entries, rosters, sign_up
from tournaments.entries.api import withdrawals as attendance
from tournaments.players import api as players
from tournaments.printing import api as exports
from tournaments.seasons import api as seasons
from tournaments.set_up.api import advice, tournaments
from tournaments.standings import api as standings
from tournaments.tables import api as tables

of_a_tournament = [
    path("", tournaments.TournamentDetail.as_view()),
    path("stages/<int:number>/", tournaments.StageDetail.as_view()),
    path("copy/", copying.Copy.as_view()),
    path("seeds/", tournaments.Seeds.as_view()),
    path("estimate/", advice.Estimate.as_view()),
    path("rule-sheet/", advice.RuleSheet.as_view()),
    path("sign-up/", sign_up.SignUp.as_view()),
    path("start/", tournaments.Start.as_view()),
    path("entries/", entries.Entries.as_view()),
    path("entries/import/", rosters.Import.as_view()),
    path("entries/check-in/", door.CheckIn.as_view()),
    path("entries/pair/", entries.PairSingles.as_view()),
    path("entries/<id:entry>/", entries.EntryDetail.as_view()),
    path("entries/<id:entry>/withdraw/", attendance.Withdraw.as_view()),
    path("entries/<id:entry>/leave/", attendance.Leave.as_view()),
    path("entries/<id:entry>/reinstate/", attendance.Reinstate.as_view()),
    path("entries/<id:entry>/rest/", attendance.Rest.as_view()),
    path("entries/<id:entry>/award/", attendance.Award.as_view()),
    path("matches/", matches.Matches.as_view()),
    path("standings/", standings.Standings.as_view()),
    path("export/<slug:what>.<slug:kind>", exports.TournamentExport.as_view()),
    path("desk/", desk.DeskDetail.as_view()),
    path("advance/", desk.Advance.as_view()),
    path("pause/", desk.Pause.as_view()),
    path("resume/", desk.Resume.as_view()),
    path("end/", desk.End.as_view()),
    path("round/publish/", desk.Publish.as_view()),
    path("round/swap/", desk.Swap.as_view()),
    path("round/take-back/", desk.TakeBack.as_view()),
    path("tables/", tables.Tables.as_view()),
    path("tables/<int:number>/", tables.TableDetail.as_view()),
    path("tables/<int:number>/code/", tables.NewTableCode.as_view()),
]

urlpatterns = [
    path("advice/", advice.Advice.as_view()),
    path("clubs/<id:id>/tournaments/", tournaments.ClubTournaments.as_view()),
    path("tournaments/", tournaments.Tournaments.as_view()),
    path("tournaments/<id:id>/", include(of_a_tournament)),
    path("matches/<id:id>/", matches.MatchDetail.as_view()),
    path("matches/<id:id>/resolve/", matches.Resolve.as_view()),
    path("players/", players.Players.as_view()),
    path("players/<id:id>/", players.PlayerDetail.as_view()),
    path("players/<id:id>/merge/", players.Merge.as_view()),
    path("players/<id:id>/anonymise/", players.Anonymise.as_view()),
    path("seasons/", seasons.Seasons.as_view()),
    path("seasons/<id:id>/", seasons.SeasonDetail.as_view()),
    path("seasons/<id:id>/standings/", seasons.SeasonStandings.as_view()),
    path("seasons/<id:id>/corrections/", seasons.SeasonCorrections.as_view()),
    path("seasons/<id:id>/export/standings.<slug:kind>", exports.SeasonExport.as_view()),
]
