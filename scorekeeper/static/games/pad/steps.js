// What Undo and Redo would do. Each step says how to get back to the other side of one action.

import { handsAgree } from "../../rulebook/rules/index.js";
import { hasValues, newDraft } from "./draft.js";
import { inputOf, withHand } from "./hand.js";
import { rulingName } from "./words.js";

const MOST_STEPS = 80;

/**
 * @typedef {import("../../rulebook/rules/comparing.js").Hand} Hand
 * @typedef {import("./unsaved.js").Change} Change
 *
 * @typedef {object} Refreshed What a pad knows once it has been refreshed.
 * @property {any} game
 * @property {any} sheet
 * @property {any} draft
 * @property {Hand[]} hands
 * @property {Change[]} refused
 * @property {Change[]} discarded
 * @property {boolean} isTable
 *
 * @typedef {Omit<import("./pad.js").Pad, keyof Refreshed> & Refreshed} Pad
 *
 * A step leaves alone whatever it has no property for.
 * @typedef {object} Step
 * @property {string} what The action, in words that follow "Undo" or "Redo".
 * @property {number} number The hand that it concerns.
 * @property {boolean} [quick] A key's tap, which people take back several at a time.
 * @property {any} [draft] The draft to go to.
 * @property {boolean} [byTeam]
 * @property {Hand | null} [hand] What the sheet is to have under `number`.
 * @property {string[]} [putBack] The keys of discarded hands to put back.
 * @property {string[]} [discard] The keys of refused hands to discard.
 * @property {object} [result] Totals or a forfeit to enter again.
 * @property {{ length: number, hands: (Hand | null)[] }} [from] The sheet that it starts from.
 */

export class Steps {
  /** @param {{ undo: Step[], redo: Step[] }} [kept] */
  constructor(kept) {
    this.undo = kept?.undo ?? [];
    this.redo = kept?.redo ?? [];
  }

  /**
   * Notes the way back from something new, which leaves `hands` on the sheet.
   * @param {Step} step
   * @param {Hand[]} hands
   */
  did(step, hands) {
    this.redo = [];
    this.push("undo", step, hands);
  }

  /**
   * @param {"undo" | "redo"} way
   * @param {Step} step
   * @param {Hand[]} hands
   */
  push(way, step, hands) {
    const copy = JSON.parse(JSON.stringify({ ...step, from: markOf(hands, step.number) }));
    this[way] = [...this[way].slice(1 - MOST_STEPS), copy];
  }

  forgetCorrection() {
    this.undo = this.undo.filter(({ draft }) => !draft?.correcting);
    this.redo = this.redo.filter(({ draft }) => !draft?.correcting);
  }

  /**
   * Forgets the steps that another phone has overtaken, so that Undo never acts on their work.
   * @param {Pad} pad
   */
  forgetStale(pad) {
    if (!pad.draft?.correcting) this.forgetCorrection();
    for (const steps of [this.undo, this.redo]) {
      while (steps.length && !stillApplies(steps[steps.length - 1], pad)) steps.pop();
    }
  }

  /**
   * @param {"undo" | "redo"} way
   * @param {Pad} pad
   * @returns {Step | null}
   */
  next(way, pad) {
    const step = this[way][this[way].length - 1];
    if (!pad.mayWrite || pad.declared) return null;
    if (pad.draft?.correcting) return step?.draft?.correcting ? step : null;
    if (!step) return way === "undo" ? latestOnShow(pad) : null;
    return step.hand === undefined || pad.wouldTake(step.number, step.hand) ? step : null;
  }
}

/**
 * @param {Hand[]} hands
 * @param {number} number
 */
const markOf = (hands, number) => ({
  length: hands.length,
  hands: [hands[number - 1] ?? null, hands[hands.length - 1] ?? null],
});

/**
 * @param {Step} step
 * @param {Pad} pad
 */
function stillApplies({ number, from, putBack, discard }, pad) {
  const now = markOf(pad.hands, number);
  const among = (/** @type {{ key: string }[]} */ list) => (/** @type {string} */ key) =>
    list.some((each) => each.key === key);
  return (
    from?.length === now.length &&
    from.hands.every((hand, index) => handsAgree(hand, now.hands[index])) &&
    (putBack ?? []).every(among(pad.discarded)) &&
    (discard ?? []).every(among(pad.refused))
  );
}

/**
 * The step that takes back `step`, were it taken now.
 * @param {Step} step
 * @param {Pad} pad
 * @returns {Step}
 */
export function opposite(step, pad) {
  const { what, number, quick } = step;
  return {
    what,
    number,
    quick,
    putBack: step.discard,
    discard: step.putBack,
    ...(step.draft !== undefined && { draft: pad.draft, byTeam: pad.byTeam }),
    ...(step.hand !== undefined && { hand: pad.hands[number - 1] ?? null }),
  };
}

/**
 * The hands that the sheet has once `step` is taken.
 * @param {Step} step
 * @param {Hand[]} hands
 */
export const handsAfter = ({ number, hand }, hands) =>
  hand === undefined ? hands : withHand(hands, number, hand);

/**
 * Undoes the latest thing that the pad shows, for when this phone did not see it done.
 * @param {Pad} pad
 * @returns {Step | null}
 */
function latestOnShow(pad) {
  const { draft, hands, byTeam } = pad;
  const inDraft = draft && latestInDraft(pad);
  if (inDraft || !hands.length) return inDraft || null;
  const number = hands.length;
  const [shown, before] = [hands[number - 1], pad.sheetBefore(number)];
  // The tricks go back into the slots, so that one wrong tap costs one tap to mend.
  /** @type {any} */
  const hand = shown.bids && before.ended_by === null ? inputOf({ ...shown, tricks: null }) : null;
  const reopened = newDraft(before, number, { stored: hand, shown, byTeam });
  return { what: `hand ${number}`, number, hand, draft: reopened };
}

/**
 * @param {Pad} pad
 * @returns {Step | null}
 */
function latestInDraft({ draft, game }) {
  const { number, stored } = draft;
  const blank = (/** @type {unknown[][]} */ sides) => sides.map((side) => side.map(() => null));
  const to = (/** @type {object} */ changes) => ({ ...draft, active: 0, ...changes });
  if (draft.phase === "tricks" && hasValues(draft.tricks)) {
    const what = `the ${game.rules.trick_word}`;
    return { what, number, draft: to({ tricks: blank(draft.tricks), filledIn: null }) };
  }
  const list = ["adjustments", "reneges"].find((name) => draft[name].length);
  if (list) {
    const left = { [list]: draft[list].slice(0, -1) };
    const hand = stored && inputOf({ ...stored, ...left });
    const what = rulingName(draft[list][draft[list].length - 1]);
    return { what, number, draft: to({ ...left, stored: hand }), ...(hand && { hand }) };
  }
  if (stored) {
    const what = `hand ${number}’s bids`;
    return { what, number, hand: null, draft: to({ stored: null, phase: "bids" }) };
  }
  if (!hasValues(draft.bids)) return null;
  return { what: "the bids", number, draft: to({ bids: blank(draft.bids), blind: [] }) };
}
