// What happened in one hand. `bids` and `tricks` hold a list a side, as the engine has them.

export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

export function readHand(rules, given) {
  const bySide = (values) => (values ?? []).map((value) => [value].flat());
  const named = (bid) => (bid === 0 && rules.zero_is_nil ? "nil" : bid);
  return {
    bids: bySide(given.bids).map((side) => side.map(named)),
    tricks: bySide(given.tricks),
    blind: [...new Set(given.blind ?? [])].sort(),
    reneges: (given.reneges ?? []).map(withoutNulls),
    adjustments: (given.adjustments ?? []).map((ruling) => ({
      ...withoutNulls(ruling),
      reason: (ruling.reason ?? "").trim(),
    })),
    time_called: Boolean(given.time_called),
    misdeal: Boolean(given.misdeal),
    override: Boolean(given.override),
  };
}

export function handAsJson(hand) {
  const bySide = (sides) => sides.map((side) => (side.length === 1 ? side[0] : side));
  const fields = { ...hand, bids: bySide(hand.bids), tricks: bySide(hand.tricks) };
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value === true || value.length),
  );
}

/** The sum of a side's numeric bids, or null where it made none. */
export function contractOf(hand, side) {
  const numbers = (hand.bids[side] ?? []).filter(Number.isInteger);
  return numbers.length ? sum(numbers) : null;
}

/** The players of a side who bid nil or blind nil. */
export function nilBidders(hand, side) {
  return (hand.bids[side] ?? []).flatMap((bid, player) => (Number.isInteger(bid) ? [] : [player]));
}

export function renegesOf(hand, side) {
  return hand.reneges.filter((renege) => renege.side === side);
}

export function reneged(hand, side) {
  return renegesOf(hand, side).length > 0;
}

function withoutNulls(ruling) {
  return Object.fromEntries(Object.entries(ruling).filter(([, value]) => value != null));
}
