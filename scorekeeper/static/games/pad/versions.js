// Hands that are not on the sheet: what each says, and what the player can do with it.

import { button, h, signed } from "../../web/dom.js";
import { replay } from "../../rulebook/rules/index.js";
import { isScored, sideInWords } from "./hand.js";
import { sideLabels } from "./names.js";
import { holds } from "./unsaved.js";
import { rulingInWords } from "./words.js";

// Any other refusal is of the hand itself, and would only be given again.
const WORTH_ANOTHER_TRY = [undefined, "conflict", "restriction", "stale"];

/**
 * @typedef {import("../../rulebook/rules/comparing.js").Hand} Hand
 * @typedef {import("./unsaved.js").Change} Change
 * @typedef {import("./steps.js").Pad} Pad
 */

/**
 * Everything in which two entries of a hand can differ, a line to a side.
 * @param {any} game
 * @param {Hand} hand
 * @param {number[]} [points]
 */
export function handInFull(game, hand, points) {
  const sides = sideLabels(game).map((name, side) => {
    const rulings = [...(hand.reneges ?? []), ...(hand.adjustments ?? [])]
      .filter((ruling) => ruling.side === side)
      .map((ruling) => `, ${rulingInWords(game, ruling)}`);
    const worth = points && [": ", h("strong", {}, signed(points[side]))];
    return h("p", {}, h("bdi", {}, name), ` ${sideInWords(hand, side, true)}`, rulings, worth);
  });
  return [
    hand.misdeal ? h("p", {}, "A misdeal") : sides,
    hand.time_called && h("p", {}, "Time was called"),
  ];
}

/**
 * The card for a change that the server would not take.
 * @param {Pad} pad
 * @param {Change} refusal
 */
export function difference(pad, refusal) {
  const { number, hand, code } = refusal;
  const stored = pad.hands[number - 1];
  const usable =
    WORTH_ANOTHER_TRY.includes(code) &&
    pad.outbox.link !== "locked out" &&
    pad.wouldTake(number, hand);
  return h(
    "section",
    { class: "notice fault stack unsaved" },
    h("h2", {}, hand ? `Hand ${number} was not saved` : `Hand ${number} was not undone`),
    h(
      "p",
      {},
      refusal.why,
      pad.isTable && code === "conflict" && " The desk has your version too.",
    ),
    h(
      "div",
      { class: "columns" },
      version(pad, number, "On the sheet", stored, "No such hand"),
      version(pad, number, "On this phone", hand, "Undone"),
    ),
    h(
      "div",
      { class: "row fill" },
      button(stored ? "Keep the sheet’s" : `Discard hand ${number}`, () => pad.discard(refusal)),
      usable && button("Use this phone’s", () => pad.insist(refusal)),
    ),
  );
}

/**
 * @param {Pad} pad
 * @param {number} number
 * @param {string} title
 * @param {Hand | null | undefined} hand
 * @param {string} otherwise
 */
function version({ game, hands }, number, title, hand, otherwise) {
  const earlier = hands.slice(0, number - 1);
  const row =
    hand?.tricks &&
    earlier.filter(isScored).length === number - 1 &&
    replay(game.rules, game.start, [...earlier, hand]).hands[number - 1];
  const lines = hand && handInFull(game, hand, row && row.counted ? row.points : undefined);
  return h("div", {}, h("h3", {}, title), lines ?? h("p", {}, otherwise));
}

/**
 * A hand with one button beside it.
 * @param {any} game
 * @param {Change} change
 * @param {string} title
 * @param {Element | false} control
 */
const listed = (game, { hand }, title, control) =>
  h(
    "div",
    { class: "kept-hand" },
    h("div", {}, h("h3", {}, title), hand && handInFull(game, hand)),
    control,
  );

/**
 * @param {Pad} pad
 * @param {Change} change
 */
export function waitingHand(pad, change) {
  const discard = button("Discard", () => pad.discard(change), {
    class: "chip",
    "aria-label": `Discard hand ${change.number}`,
  });
  return listed(pad.game, change, `Hand ${change.number}`, discard);
}

/**
 * The discarded hands that the sheet does not have, latest first.
 * @param {Pad} pad
 */
export function discardedHands(pad) {
  return pad.discarded
    .filter(({ number, hand }) => hand && !holds(pad.hands[number - 1], hand))
    .reverse()
    .map((/** @type {Change} */ change) => {
      const putBack = button("Put back", () => pad.putBack(change), {
        class: "chip",
        "aria-label": `Put back hand ${change.number}`,
      });
      const waits = pad.mayWrite && pad.sheet.ended_by === null && change.number > pad.hands.length;
      const title = `Hand ${change.number}: ${change.why?.toLowerCase()}`;
      return listed(
        pad.game,
        change,
        title,
        (waits || pad.wouldTake(change.number, change.hand)) && putBack,
      );
    });
}
