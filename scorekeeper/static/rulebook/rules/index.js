// The `rules` package again, file for file, so that a phone can score with no connection.
// It refuses nothing: the server does that. tests/scorekeeper/test_rules_mirror.py compares them.

export { brokenRestrictions, mayBidBlind } from "./bidding.js";
export { bidsAgree, handsAgree, keepsRulings } from "./comparing.js";
export { replay } from "./game.js";
export { bidValue, layout } from "./options.js";
export { turn } from "./seating.js";
