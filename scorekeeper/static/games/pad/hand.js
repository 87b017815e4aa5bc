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

export const isScored = (hand) => Boolean(hand?.tricks || hand?.misdeal);

// The hand that the sheet is waiting for.
export const nextNumber = (hands) => hands.filter(isScored).length + 1;

// With no `hand`, the sheet ends before that number.
export const withHand = (hands, number, hand) =>
  hand ? [...hands.slice(0, number - 1), hand, ...hands.slice(number)] : hands.slice(0, number - 1);

// Whether the rules have room for these hands in this order, whatever their numbers are.
export function canStand(rules, hands) {
  const played = hands.filter(({ misdeal }) => !misdeal);
  return (
    hands.slice(0, -1).every(isScored) &&
    played.every(({ bids }, index) => !bids === (rules.first_hand_bids_itself && index === 0)) &&
    played.every(({ bids = [] }) => bids.flat().every((bid) => !isNil(bid) || rules[bid] !== null))
  );
}

// Such as "Hands 2 and 3", for changes that each have a `number`.
export function handsInWords(changes) {
  const numbers = [...new Set(changes.map(({ number }) => number))].sort((a, b) => a - b);
  const listed = new Intl.ListFormat("en-GB").format(numbers.map(String));
  return `${numbers.length > 1 ? "Hands" : "Hand"} ${listed}`;
}

export const parts = (value) => (Array.isArray(value) ? value : [value]);
export const isNil = (bid) => typeof bid === "string";
export const sum = (values) =>
  values.flat().reduce((total, each) => total + (isNil(each) ? 0 : (each ?? 0)), 0);
export const bidWord = (bid) => ({ nil: "Nil", blind_nil: "Blind nil" })[bid] ?? String(bid);

// Such as "bid 4 + nil, took 5 + 0". Partners are told apart `inFull`, or where there is a nil.
export function sideInWords(hand, side, inFull = false) {
  const bids = hand.bids ? parts(hand.bids[side]) : [];
  const apart = inFull || bids.some(isNil);
  const told = (values) => (apart ? values.map(bidWord).join(" + ").toLowerCase() : sum(values));
  const blind = hand.blind?.includes(side) ? " blind" : "";
  return [
    bids.length && `bid ${told(bids)}${blind}`,
    hand.tricks && `took ${told(parts(hand.tricks[side]))}`,
  ]
    .filter(Boolean)
    .join(", ");
}
