// What a phone holds that is not on the server's sheet. A hand is in one of three lists:
//
// - `queue`: on its way to the server, in order;
// - `refused`: waiting for the player's choice or, if `blocked`, only for an earlier hand;
// - `discarded`: given up, undone or replaced, and kept so that it can be put back.
//
// These functions move hands between the lists. None of them lets a scored hand go.

import { randomKey } from "../../web/network.js";
import { bidsAgree, handsAgree, keepsRulings } from "../../rulebook/rules/index.js";
import { inputOf, isScored, nextNumber } from "./hand.js";

const BY_ANOTHER = "Changed on another phone";

/**
 * @typedef {import("../../rulebook/rules/comparing.js").Hand} Hand
 *
 * @typedef {object} Change
 * @property {string} key
 * @property {number} number
 * @property {Hand | null} hand Null undoes the hand of that number.
 * @property {Hand | null} [replaces] The hand that the player saw there, and meant to change.
 * @property {string} [reason] The player's, for the history.
 * @property {string | null} [etag] The version of the game that it is sent against.
 * @property {boolean} [previewed] The player agreed to its effects on that version alone.
 * @property {string} [why] Why it was refused or discarded.
 * @property {string} [code] The server's code for the refusal.
 * @property {boolean} [blocked]
 * @property {boolean} [elsewhere] It was discarded from a page other than the game's.
 *
 * @typedef {object} Saved
 * @property {any} game
 * @property {string} etag
 * @property {Change[]} queue
 * @property {Change[]} refused
 * @property {Change[]} discarded
 */

/**
 * Fills in what is missing from a new game's record, or from one that the first release kept.
 * @param {Partial<Saved> | null} kept
 * @returns {Saved}
 */
export function completed(kept) {
  const saved = { game: null, etag: "", queue: [], refused: [], discarded: [], ...kept };
  for (const refusal of saved.refused) refusal.blocked ??= / yet\.$/.test(refusal.why ?? "");
  return saved;
}

/**
 * The server's hands with this phone's queue on top.
 * @param {Saved} saved
 * @returns {Hand[]}
 */
export function handsOf({ game, queue }) {
  const hands = game.hands.map(inputOf);
  for (const { number, hand } of queue) {
    if (!hand) hands.splice(number - 1);
    else if (number <= hands.length + 1) hands[number - 1] = hand;
  }
  // Another phone's sheet can differ from the one that these changes were made on.
  const open = hands.findIndex((/** @type {Hand} */ hand) => !isScored(hand));
  return open < 0 ? hands : hands.slice(0, open + 1);
}

/**
 * Whether `hand` only adds the tricks, and perhaps rulings, to bids that are stored.
 * @param {Hand | null} hand
 * @param {Hand | null | undefined} stored
 */
export const completes = (hand, stored) =>
  Boolean(
    hand?.tricks &&
    stored &&
    !isScored(stored) &&
    bidsAgree(hand, stored) &&
    keepsRulings(hand, stored),
  );

/**
 * Whether a sheet that has `stored` has all that `hand` says.
 * @param {Hand | null | undefined} stored
 * @param {Hand | null} hand
 */
export const holds = (stored, hand) => handsAgree(stored, hand) || completes(stored ?? null, hand);

/**
 * Whether the server would refuse `change` only because an earlier hand is unfinished.
 * @param {any} game
 * @param {Change} change
 */
export const mustWait = (game, { number, hand }) =>
  Boolean(hand) && isOpen(game) && number > nextNumber(game.hands);

/** @param {any} game */
const isOpen = (game) => game.status === "playing" && !game.closed_because;

/**
 * @param {Saved} saved
 * @param {number} number
 * @param {Hand | null} hand
 * @param {Partial<Change>} how
 */
export function enqueue(saved, number, hand, { replaces = null, ...how }) {
  const push = (/** @type {Partial<Change>} */ change) =>
    saved.queue.push({ key: randomKey(), number, hand, replaces: null, reason: "", ...change });
  keepIfLost(saved, number, replaces, hand, isScored(hand) ? "Replaced" : "Undone");
  if (hand && !isScored(hand) && isScored(replaces)) {
    // The server takes bids that follow their own tricks for a late copy, and ignores them.
    push({ ...how, hand: null, replaces });
    push({});
  } else push({ ...how, replaces: completes(hand, replaces) ? null : replaces });
}

/**
 * Takes `change` out of the queue. With a `refusal`, it is set aside for the player.
 * @param {Saved} saved
 * @param {Change} change
 * @param {{ why?: string, code?: string } | null} refusal
 */
export function settle(saved, change, refusal) {
  // Another tab may have settled it, or the player discarded it while it was on its way.
  if (!saved.queue.some(({ key }) => key === change.key)) return;
  saved.queue = saved.queue.filter(({ key }) => key !== change.key);
  const outdone = saved.refused.filter((earlier) => outdoes(change, earlier, Boolean(refusal)));
  saved.refused = saved.refused.filter((earlier) => !outdone.includes(earlier));
  // An answer that is repeated for a retry may be of a hand that has since been undone.
  const row = saved.game.hands[change.number - 1];
  if (!refusal) keepIfLost(saved, change.number, change.hand, row && inputOf(row), BY_ANOTHER);
  const undoesItsOwn =
    !change.hand && outdone.some(({ hand }) => hand && handsAgree(hand, change.replaces));
  if (refusal && !undoesItsOwn)
    setAside(saved, { ...change, ...refusal, blocked: mustWait(saved.game, change) });
}

/**
 * Whether a later change from this phone leaves nothing to decide about an earlier one.
 * @param {Change} later
 * @param {Change} earlier
 * @param {boolean} refused
 */
function outdoes(later, earlier, refused) {
  if (later.number !== earlier.number) return false;
  if (!earlier.hand) return refused || isScored(later.hand);
  return !isScored(earlier.hand) || handsAgree(earlier.hand, later.replaces);
}

/**
 * @param {Saved} saved
 * @param {Change} refusal
 */
function setAside(saved, refusal) {
  const others = saved.refused.filter((each) => !alike(each, refusal));
  saved.refused = [...others, refusal].sort((one, other) => one.number - other.number);
}

/**
 * @param {Change} one
 * @param {Change} other
 */
const alike = (one, other) => one.number === other.number && handsAgree(one.hand, other.hand);

/**
 * Drops the refusals that the sheet has caught up with, and queues those whose turn has come.
 * @param {Saved} saved
 */
export function review(saved) {
  for (const refusal of saved.refused) {
    const { number, hand, reason, blocked } = refusal;
    const hands = handsOf(saved);
    const done = holds(hands[number - 1], hand);
    // Once the game is over it is sent to be refused, which gives the desk its copy.
    const due = blocked && (number <= nextNumber(hands) || !isOpen(saved.game));
    if (done || due) saved.refused = saved.refused.filter((each) => each !== refusal);
    if (due && !done) enqueue(saved, number, hand, { reason });
  }
}

/**
 * Keeps the scored hands that the server's next sheet no longer has.
 * @param {Saved} saved
 * @param {any} game
 * @param {boolean} restored The server went back to a backup, so nobody chose to lose them.
 */
export function keepWhatIsMissing(saved, game, restored) {
  saved.game.hands.map(inputOf).forEach((/** @type {Hand} */ hand, /** @type {number} */ index) => {
    const [number, stored] = [index + 1, game.hands[index] && inputOf(game.hands[index])];
    if (!restored) return keepIfLost(saved, number, hand, stored, BY_ANOTHER);
    const why = "The server has gone back to an earlier copy of this game.";
    const change = { key: randomKey(), number, hand, why };
    if (!holds(stored, hand)) setAside(saved, { ...change, blocked: mustWait(game, change) });
  });
}

/**
 * @param {Saved} saved
 * @param {number} number
 * @param {Hand | null} hand
 * @param {Hand | null} successor
 * @param {string} why
 */
function keepIfLost(saved, number, hand, successor, why) {
  const lost = { key: randomKey(), number, hand, why };
  if (!isScored(hand) || handsAgree(hand, successor)) return;
  if (!saved.discarded.some((each) => alike(each, lost))) saved.discarded.push(lost);
}

/**
 * Moves the queued or refused changes that have these keys to `discarded`.
 * @param {Saved} saved
 * @param {string[]} keys
 * @param {boolean} elsewhere
 */
export function discard(saved, keys, elsewhere) {
  const chosen = (/** @type {Change} */ change) => keys.includes(change.key);
  for (const { key, number, hand } of [...saved.refused, ...saved.queue].filter(chosen)) {
    const given = { key, number, hand, why: "Discarded", elsewhere };
    const outdone = (/** @type {Change} */ each) =>
      each.number === number && (isScored(each.hand) ? alike(each, given) : each.elsewhere);
    saved.discarded = [...saved.discarded.filter((each) => !outdone(each)), given];
  }
  saved.queue = saved.queue.filter((change) => !chosen(change));
  saved.refused = saved.refused.filter((change) => !chosen(change));
}

/**
 * A discarded hand goes back if its place is free. Otherwise the player is shown both.
 * @param {Saved} saved
 * @param {string[]} keys
 */
export function putBack(saved, keys) {
  const hands = handsOf(saved);
  for (const { key, number, hand } of saved.discarded.filter(({ key }) => keys.includes(key))) {
    const stored = hands[number - 1];
    const blocked = Boolean(hand) && (!stored || completes(hand, stored));
    setAside(saved, { key, number, hand, blocked, why: "The sheet has a different one." });
  }
  saved.discarded = saved.discarded.filter(({ key }) => !keys.includes(key));
}
