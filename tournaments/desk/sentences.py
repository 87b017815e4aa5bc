"""What the history says of a director's decisions."""

SENTENCES = {
    "clock.paused": "The clocks are paused",
    "clock.resumed": "The clocks are running again",
    "match.resolved:keep": "Match {number}: play stands",
    "match.resolved:replay": "Match {number}: what followed is replayed",
    "round.approved": "The round under review is approved",
    "round.changed": "{0} and {1} swap seats",
    "round.taken_back": "Round {round} is taken back",
    "tournament.ended": "The tournament is ended early",
}
