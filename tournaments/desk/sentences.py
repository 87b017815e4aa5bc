"""What the history says of a director's decisions."""

SENTENCES = {
    "clock.paused": "The clocks are paused",
    "clock.resumed": "The clocks are running again",
    "entry.buy_back:bought": "{0} buys back",
    "entry.buy_back:declined": "{0} does not buy back",
    "entry.buy_back:taken_back": "The answer of {0} is taken back, so they may still buy back",
    "match.resolved:keep": "Match {number}: play stands",
    "match.resolved:replay": "Match {number}: what followed is replayed",
    "match.unattended": "Match {number}: neither {0} nor {1} came, and both forfeit",
    "match.unattended:taken_back": "Match {number}: the forfeits of {0} and {1} are taken back",
    "round.approved": "The round under review is approved",
    "round.changed": "{0} and {1} swap seats",
    "round.taken_back": "Round {round} is taken back",
    "stage.ended": "Stage {after[stage]} is ended: games in play finish, and no more are called",
    "tournament.ended": "The tournament is ended early",
}
