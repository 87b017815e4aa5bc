// Whether two entries tell of the same hand, though one is by team and the other by player.

import { sum } from "./hand.js";

/**
 * A hand as the API takes it. A side's bids or tricks are one value, or one for each player.
 * @typedef {number | string | (number | string)[]} SideValues
 * @typedef {{ side: number, player?: number, reason?: string, points?: number, tricks?: number }} Ruling
 * @typedef {object} Hand
 * @property {SideValues[]} [bids]
 * @property {SideValues[]} [tricks]
 * @property {number[]} [blind]
 * @property {Ruling[]} [reneges]
 * @property {Ruling[]} [adjustments]
 * @property {boolean} [time_called]
 * @property {boolean} [misdeal]
 * @property {boolean} [override]
 */

/**
 * `override` is no part of what was played, so it is not compared. Two missing hands agree.
 * @param {Hand | null | undefined} one
 * @param {Hand | null | undefined} other
 */
export function handsAgree(one, other) {
  if (!one || !other) return !one && !other;
  return (
    bidsAgree(one, other) &&
    sidesAgree(one.tricks, other.tricks) &&
    keepsRulings(one, other) &&
    keepsRulings(other, one) &&
    !one.time_called === !other.time_called &&
    !one.misdeal === !other.misdeal
  );
}

/**
 * @param {Hand} one
 * @param {Hand} other
 */
export function bidsAgree(one, other) {
  return String(one.blind ?? []) === String(other.blind ?? []) && sidesAgree(one.bids, other.bids);
}

/**
 * @param {Hand} hand
 * @param {Hand} earlier
 */
export function keepsRulings(hand, earlier) {
  const [kept, made] = [rulings(hand), rulings(earlier)];
  const count = (/** @type {string[]} */ list, /** @type {string} */ ruling) =>
    list.filter((each) => each === ruling).length;
  return made.every((ruling) => count(made, ruling) <= count(kept, ruling));
}

/**
 * A team's number agrees with any two of its players' that add up to it.
 * @param {SideValues[]} one
 * @param {SideValues[]} other
 */
function sidesAgree(one = [], other = []) {
  return (
    one.length === other.length &&
    one.every((values, side) => {
      const [ours, theirs] = [[values].flat(), [other[side]].flat()];
      if (ours.length === theirs.length) return String(ours) === String(theirs);
      return !hasNil(ours) && !hasNil(theirs) && sum(ours) === sum(theirs);
    })
  );
}

/** @param {SideValues | undefined} values */
const hasNil = (values) => [values].flat().some((value) => typeof value === "string");

/**
 * Which partner reneged changes the score only on a side with a nil.
 * @param {Hand} hand
 */
function rulings({ bids, reneges = [], adjustments = [] }) {
  return [
    ...reneges.map(({ side, player }) => [side, hasNil(bids?.[side]) ? (player ?? 0) : null]),
    ...adjustments.map(({ side, reason, points, tricks }) => [
      side,
      reason ?? "",
      points ?? 0,
      tricks ?? 0,
    ]),
  ].map((ruling) => JSON.stringify(ruling));
}
