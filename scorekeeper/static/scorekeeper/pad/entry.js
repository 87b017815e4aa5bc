// The panel where bids and tricks are tapped in.

import { button, h } from "../dom.js";
import { brokenRestrictions, layout, mayBidBlind, turn } from "../rules/index.js";
import {
  bidsOnOffer,
  enter,
  isFull,
  isLegalBid,
  slotsOf,
  splitSide,
  toHand,
  valueAt,
} from "./draft.js";
import { bidWord, isNil, sum } from "./hand.js";
import { rulingChips } from "./rulings.js";
import { beforeBidding, beforePlay, bidTotal, handLimit, playerName } from "./words.js";

export function entryPanel(pad) {
  const { game, draft } = pad;
  const before = pad.sheetBefore(draft.number);
  const order = turn(before, draft.number, game.first_dealer);
  const slots = slotsOf(draft, order.bidders);
  const bidding = draft.phase === "bids";
  const prompts = bidding ? beforeBidding(game, order) : beforePlay(game, order, draft);
  if (!draft.correcting) prompts.unshift(handLimit(game.rules, before));
  const check = bidding ? checkBids(pad, before) : checkTricks(pad);
  return [
    heading(pad),
    h("p", { class: "prompt" }, prompts.filter(Boolean).join(" ")),
    h(
      "div",
      { class: `slots slots-${slots.length}` },
      slots.map((slot, index) => slotButton(pad, slot, index)),
    ),
    h(
      "div",
      { class: "keypad", role: "group", "aria-label": bidding ? "Bid" : "Taken" },
      keys(pad, before, slots, order),
    ),
    h(
      "div",
      { class: "chips" },
      bidding && blindChips(pad, before),
      timeChip(pad),
      rulingChips(pad),
    ),
    h("p", { class: check.fault ? "check fault" : "check", role: "status" }, check.says),
    h(
      "div",
      { class: "entry-actions" },
      draft.correcting ? button("Cancel", () => pad.dropDraft()) : undoButton(pad),
      button(check.label, check.action, {
        class: "button primary",
        "data-key": "go",
        disabled: !check.action,
      }),
    ),
  ];
}

// It takes back the latest thing: a tap if there has been one, and otherwise what was last saved.
function undoButton(pad) {
  const { draft } = pad;
  const same = { "data-key": "undo" };
  if (draft.earlier.length)
    return button("Undo", () => pad.edit(() => Object.assign(draft, draft.earlier.pop())), {
      ...same,
      "data-repeats": true,
    });
  const label = !pad.canUndo ? "Undo" : draft.stored ? "Undo bids" : "Undo hand";
  return button(label, () => pad.undo(), { ...same, disabled: !pad.canUndo });
}

function heading(pad) {
  const { draft, game } = pad;
  const word = game.rules.trick_word;
  const tab = (phase, label, disabled) =>
    button(label, () => pad.edit(() => Object.assign(draft, { phase, active: 0 })), {
      class: "",
      "aria-pressed": draft.phase === phase,
      disabled,
    });
  const bidsDone = !draft.bids || (isFull(draft.bids) && (draft.correcting || draft.stored));
  return h(
    "div",
    { class: "entry-head" },
    h("h2", {}, `${draft.correcting ? "Correct hand" : "Hand"} ${draft.number}`),
    h(
      "div",
      { class: "segments" },
      tab("bids", "Bids", !draft.bids),
      tab("tricks", word[0].toUpperCase() + word.slice(1), !bidsDone),
    ),
  );
}

function slotButton(pad, slot, index) {
  const { draft, game } = pad;
  const forTeam = draft[draft.phase][slot.side].length < layout(game.rules).partners;
  const value = valueAt(draft, slot);
  const bids = draft.phase === "tricks" && draft.bids?.[slot.side];
  const bid =
    bids &&
    (forTeam ? sum(bids) : bids.length === draft.tricks[slot.side].length && bids[slot.player]);
  return h(
    "button",
    {
      type: "button",
      class: `slot side-${slot.side}`,
      "data-key": `slot ${index}`,
      "aria-pressed": index === draft.active,
      onclick: () => pad.edit(() => (draft.active = index)),
    },
    h(
      "span",
      { class: "slot-name", dir: "auto" },
      forTeam ? game.sides[slot.side].name : playerName(game, slot),
    ),
    h(
      "span",
      { class: isNil(value) ? "slot-value word" : "slot-value" },
      value === null ? "–" : bidWord(value),
    ),
    h("span", { class: "slot-note" }, (bid || bid === 0) && `bid ${bidWord(bid).toLowerCase()}`),
  );
}

function keys(pad, before, slots, order) {
  const { draft, game } = pad;
  const { rules } = game;
  const slot = slots[draft.active];
  const bidding = draft.phase === "bids";
  const values = bidding
    ? bidsOnOffer(rules, draft.bids[slot.side].length < layout(rules).partners)
    : Array.from({ length: rules.tricks_per_hand + 1 }, (_, count) => count);
  const key = (value) =>
    button(bidWord(value), () => pad.edit(() => enter(draft, slots, value, rules)), {
      class: isNil(value) ? "key word" : "key",
      "data-repeats": true,
      disabled: bidding && !draft.override && !isLegalBid(before, draft, slot, value),
    });
  // Each number keeps its place from bids to tricks, with nil where 0 would be.
  const first = [0, "nil"].find((value) => values.includes(value));
  const others = values.filter((value) => value !== first).map(key);
  if (first !== undefined) return [key(first), others];
  if (rules.nil === null) return [button("0", null, { class: "key", disabled: true }), others];
  // Nil is one player's bid, so the team's slot becomes two.
  return [
    button("Nil…", () => pad.edit(() => splitSide(draft, slot.side, order.bidders)), {
      class: "key word",
    }),
    others,
  ];
}

function blindChips(pad, before) {
  const { draft, game } = pad;
  if (game.rules.blind_bid === "off" && !draft.blind.length) return [];
  return game.sides.map(({ name }, side) => {
    const on = draft.blind.includes(side);
    const offered =
      on || ((draft.override || mayBidBlind(before, side)) && !draft.bids[side].every(isNil));
    const toggle = () =>
      (draft.blind = on
        ? draft.blind.filter((each) => each !== side)
        : [...draft.blind, side].sort());
    return (
      offered &&
      button(`${name}: blind bid`, () => pad.edit(toggle), { class: "chip", "aria-pressed": on })
    );
  });
}

function timeChip(pad) {
  const { draft } = pad;
  const toggle = () => pad.edit(() => (draft.time_called = !draft.time_called));
  return (
    draft.time_called !== null &&
    button("Time was called", toggle, { class: "chip", "aria-pressed": draft.time_called })
  );
}

function checkBids(pad, before) {
  const { draft, game } = pad;
  const exact =
    draft.blind.length && game.rules.blind_bid === "exact"
      ? ". A blind bid must be made exactly."
      : "";
  const says = draft.bids.flat().some((bid) => bid !== null)
    ? bidTotal(game.rules, draft.bids) + exact
    : "";
  const label = draft.correcting ? "Next" : "Play the hand";
  // The rules can change while a hand is half tapped in.
  const gone = draft.bids.flat().find((bid) => isNil(bid) && game.rules[bid] === null);
  if (gone)
    return { says: `These rules have no ${bidWord(gone).toLowerCase()} bid.`, fault: true, label };
  if (!isFull(draft.bids)) return { says, label };
  const hand = toHand(draft, false);
  const unchanged =
    JSON.stringify([hand.bids, hand.blind]) ===
    JSON.stringify([draft.stored?.bids, draft.stored?.blind]);
  const [broken] = draft.override || unchanged ? [] : brokenRestrictions(before, hand);
  if (!broken) return { says, label, action: () => pad.saveBids() };
  const allow = () => {
    draft.override = true;
    pad.saveBids();
  };
  return { says: broken, fault: true, label: "Allow it anyway", action: allow };
}

function checkTricks(pad) {
  const { draft, game } = pad;
  const { tricks_per_hand: all, trick_word: word } = game.rules;
  const label = draft.correcting ? "Save correction" : "Score the hand";
  const total = sum(draft.tricks);
  if (total > all || (isFull(draft.tricks) && total < all)) {
    return { says: `The ${word} add up to ${total}, but a hand has ${all}.`, fault: true, label };
  }
  const unplaced = draft.reneges.some(
    ({ side, player }) =>
      player === undefined && draft.bids?.[side].length > 1 && draft.bids[side].some(isNil),
  );
  if (unplaced)
    return {
      says: "That side has a nil: remove the renege, and say who made it.",
      fault: true,
      label,
    };
  const says = draft.bids ? bidTotal(game.rules, draft.bids) : "";
  return { says, label, action: isFull(draft.tricks) ? () => pad.saveHand() : undefined };
}
