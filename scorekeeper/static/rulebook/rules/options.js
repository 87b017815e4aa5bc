// What follows from a complete set of rules.

const LAYOUTS = {
  partners: { sides: 2, partners: 2 },
  two_player: { sides: 2, partners: 1 },
  three_player: { sides: 3, partners: 1 },
  solo: { sides: 4, partners: 1 },
};

// A game that a phone kept from the first release has none of these.
const LATER_OPTIONS = {
  min_hands: null,
  both_past_target: "higher_score",
  level_game: "extra_hand",
  bid_values: [],
  max_reneges: null,
  forbidden_bids: [],
  top_trumps: [],
  cards_removed: [],
  spades_lead: "once_broken",
  dealer_chosen_by: "high_card",
  first_bid: "left_of_dealer",
  penalties: [],
  own_rules: [],
};

export function completeRules(rules) {
  return { ...LATER_OPTIONS, ...rules };
}

export function bidValue(rules, bid, blind) {
  return rules.bid_values.find((each) => each.bid === bid && Boolean(each.blind) === blind);
}

export function layout(rules) {
  return { ...LAYOUTS[rules.layout] };
}

/** The index of each side. */
export function sidesOf(rules) {
  return [...Array(layout(rules).sides).keys()];
}

export function playerCount(rules) {
  const { sides, partners } = layout(rules);
  return sides * partners;
}

/** A count in the table's own word: "1 trick", "3 books". */
export function tricksInWords(rules, count) {
  return `${count} ${Math.abs(count) === 1 ? rules.trick_word.slice(0, -1) : rules.trick_word}`;
}
