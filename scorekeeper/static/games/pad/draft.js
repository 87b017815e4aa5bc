// The hand that is being tapped in. It is plain data, so that it outlives a reload.

import { brokenRestrictions, handsAgree, layout } from "../../rulebook/rules/index.js";
import { inputOf, isNil, parts, sum } from "./hand.js";

const clone = (data) => JSON.parse(JSON.stringify(data));

// `stored` is the hand that the sheet has under this number, if any; `shown` fills the slots.
export function newDraft(
  sheet,
  number,
  { stored = null, shown = stored, byTeam, correcting = false },
) {
  const { sides, partners } = layout(sheet.rules);
  const blank = (width) => Array.from({ length: sides }, () => Array(width).fill(null));
  const bidsItself = sheet.rules.first_hand_bids_itself && sheet.handsPlayed === 0;
  const width = byTeam ? 1 : partners;
  // Copied, or each tap would also change the stored hand that it is compared with.
  const copied = (sides) => sides?.map((side) => [...parts(side)]);
  const bids = bidsItself ? null : (copied(shown?.bids) ?? blank(width));
  const tricks =
    copied(shown?.tricks) ?? (bids ?? blank(width)).map((side) => side.map(() => null));
  return clone({
    number,
    stored,
    correcting,
    phase: bidsItself || (stored?.bids && !correcting) ? "tricks" : "bids",
    bids,
    tricks,
    blind: [...(shown?.blind ?? [])],
    reneges: [...(shown?.reneges ?? [])],
    adjustments: [...(shown?.adjustments ?? [])],
    time_called: shown?.time_called ?? null,
    override: shown?.override ?? false,
    active: 0,
    // The slot that was worked out from the others.
    filledIn: null,
  });
}

// What was tapped into `draft` and still holds, now that the sheet would start it as `fresh`.
export function carriedOver(draft, fresh) {
  if (!draft.bids !== !fresh.bids) return fresh;
  if (handsAgree(draft.stored, fresh.stored)) return draft;
  if (!fresh.stored) return { ...draft, stored: null, phase: "bids", active: 0 };
  // The tricks were taken whatever was bid, but a nil needs each partner's own count.
  const fits = fresh.bids.every((bids, side) => !bids.some(isNil) || draft.tricks[side].length > 1);
  if (!fits || !hasValues(draft.tricks)) return fresh;
  const { tricks, filledIn, active, phase } = draft;
  return { ...fresh, tricks, filledIn, active: phase === "tricks" ? active : 0 };
}

// The slots of the current phase, in the order of bidding.
export const slotsOf = (draft, bidders) =>
  bidders
    .filter(({ side, player }, index) =>
      draft[draft.phase][side].length > 1
        ? true
        : bidders.findIndex((each) => each.side === side) === index,
    )
    .map(({ side, player }) => ({
      side,
      player: draft[draft.phase][side].length > 1 ? player : 0,
    }));

export const valueAt = (draft, { side, player }) => draft[draft.phase][side][player];
export const isFull = (values) => values.flat().every((value) => value !== null);
export const hasValues = (values) => Boolean(values?.flat().some((value) => value !== null));

export function enter(draft, slots, value, rules) {
  const put = ({ side, player }, each) => (draft[draft.phase][side][player] = each);
  put(slots[draft.active], value);
  if (draft.phase === "bids") {
    const { side } = slots[draft.active];
    if (draft.bids[side].every(isNil)) draft.blind = draft.blind.filter((each) => each !== side);
    if (draft.bids[side].some(isNil) && draft.tricks[side].length < draft.bids[side].length) {
      draft.tricks[side] = draft.bids[side].map(() => null);
    }
  } else {
    if (draft.filledIn === draft.active) draft.filledIn = null;
    if (draft.filledIn !== null) put(slots[draft.filledIn], null);
    const empty = slots.filter((slot) => valueAt(draft, slot) === null);
    const left = rules.tricks_per_hand - sum(draft.tricks);
    draft.filledIn = empty.length === 1 && left >= 0 ? slots.indexOf(empty[0]) : null;
    if (draft.filledIn !== null) put(empty[0], left);
  }
  const after = slots.map((_, step) => (draft.active + 1 + step) % slots.length);
  const next = after.find((index) => valueAt(draft, slots[index]) === null);
  draft.active =
    next ??
    (draft.active + 1 < slots.length && draft.active + 1 !== draft.filledIn
      ? draft.active + 1
      : draft.active);
}

export function splitSide(draft, side, bidders) {
  draft.bids[side] = [null, null];
  draft.tricks[side] = [null, null];
  draft.active = slotsOf(draft, bidders).findIndex((slot) => slot.side === side);
}

// Whether any side bids by player and could bid as one. A nil is one player's bid.
export const wantsTeams = ({ bids }) => bids.some((side) => side.length > 1 && !side.some(isNil));

// Gives each side `width` slots. What was tapped the other way is kept, in case they switch back.
export function regroup(draft, width) {
  const otherWay = draft.otherWay ?? { bids: [], tricks: [] };
  draft.bids.forEach((bids, side) => {
    if (bids.length === width || bids.some(isNil)) return;
    for (const phase of ["bids", "tricks"]) {
      const [now, earlier] = [draft[phase][side], otherWay[phase][side]];
      if (now.length === width) continue;
      const holds = earlier?.length === width && (!hasValues(now) || sum(now) === sum(earlier));
      const added = width === 1 && isFull(now) ? sum(now) : null;
      draft[phase][side] = holds && added === null ? earlier : Array(width).fill(added);
      otherWay[phase][side] = now;
    }
  });
  Object.assign(draft, { otherWay, filledIn: null });
}

export function toHand(draft, withTricks) {
  const packed = (sides) => sides.map((side) => (side.length === 1 ? side[0] : side));
  const bids = draft.bids && packed(draft.bids);
  return clone(inputOf({ ...draft, bids, tricks: withTricks && packed(draft.tricks) }));
}

export function bidsOnOffer(rules, forTeam) {
  const numbers = Array.from({ length: rules.tricks_per_hand + 1 }, (_, count) => count);
  // With no nil there is no blind nil either.
  const nils =
    forTeam || rules.nil === null ? [] : ["nil", "blind_nil"].filter((bid) => rules[bid] !== null);
  return [...numbers.slice(rules.zero_is_nil ? 1 : 0), ...nils];
}

// Whether the side can still end up with a legal bid. Rules about the score, or about the whole
// table, are left to be cited once they are broken.
export function isLegalBid(sheet, draft, { side, player }, bid) {
  const bidding = sheet.rules.bidding === "mirror" ? "free" : sheet.rules.bidding;
  const rules = { ...sheet.rules, bidding, min_table_bid: 0, blind_deficit: 0 };
  const choices = draft.bids[side].map((held, at) =>
    at === player ? [bid] : held === null ? bidsOnOffer(rules, false) : [held],
  );
  const ways = choices[0].flatMap(
    (first) => choices[1]?.map((second) => [first, second]) ?? [first],
  );
  return ways.some((way) => {
    const blind = draft.blind.includes(side) ? [0] : [];
    return !brokenRestrictions({ ...sheet, rules }, { bids: draft.bids.map(() => way), blind })
      .length;
  });
}
