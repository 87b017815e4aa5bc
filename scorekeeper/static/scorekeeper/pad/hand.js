// A hand as the API takes it, and in a few words.

const FIELDS = [
  "bids",
  "tricks",
  "blind",
  "reneges",
  "adjustments",
  "time_called",
  "misdeal",
  "override",
];
const given = (value) => (Array.isArray(value) ? value.length > 0 : Boolean(value));

export const inputOf = (row) =>
  Object.fromEntries(FIELDS.filter((name) => given(row[name])).map((name) => [name, row[name]]));

// Keys are listed, so that their order does not matter. `override` is not part of what was played.
const COMPARED = [...FIELDS.slice(0, -1), "side", "player", "reason", "points"];
export const sameHand = (one, other) =>
  JSON.stringify(one, COMPARED) === JSON.stringify(other, COMPARED);

export const parts = (value) => (Array.isArray(value) ? value : [value]);
export const isNil = (bid) => typeof bid === "string";
export const sum = (values) =>
  values.flat().reduce((total, each) => total + (isNil(each) ? 0 : (each ?? 0)), 0);
export const bidWord = (bid) => ({ nil: "Nil", blind_nil: "Blind nil" })[bid] ?? String(bid);

// Such as "bid 4 + nil, took 5 + 0". Partners are told apart only where a nil makes it matter.
export function sideInWords(hand, side) {
  const bids = hand.bids ? parts(hand.bids[side]) : [];
  const apart = bids.some(isNil);
  const told = (values) => (apart ? values.map(bidWord).join(" + ").toLowerCase() : sum(values));
  const blind = hand.blind?.includes(side) ? " blind" : "";
  return [
    bids.length && `bid ${told(bids)}${blind}`,
    hand.tricks && `took ${told(parts(hand.tricks[side]))}`,
  ]
    .filter(Boolean)
    .join(", ");
}
