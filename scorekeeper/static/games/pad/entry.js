// The panel where bids and tricks are tapped in.

import { button, counted, h } from "../../web/dom.js";
import { brokenRestrictions, layout, mayBidBlind, turn } from "../../rulebook/rules/index.js";
import {
  bidsOnOffer,
  enter,
  hasValues,
  isFull,
  isLegalBid,
  slotsOf,
  splitSide,
  toHand,
  valueAt,
} from "./draft.js";
import { bidWord, isNil, sum } from "./hand.js";
import { needRoom, sideLabels } from "./names.js";
import { rulingChips } from "./rulings.js";
import { stepButton } from "./step-button.js";
import { beforeBidding, beforePlay, bidTotal, handLimit, playerName, stakes } from "./words.js";

export function entryPanel(pad) {
  const { game, draft } = pad;
  const before = pad.sheetBefore(draft.number);
  const order = turn(before, draft.number, game.first_dealer);
  const slots = slotsOf(draft, order.bidders);
  const names = slots.map((slot) =>
    isForTeam(pad, slot) ? sideLabels(game)[slot.side] : playerName(game, slot),
  );
  const bidding = draft.phase === "bids";
  const prompts = bidding ? beforeBidding(game, order, draft) : beforePlay(game, order, draft);
  if (!draft.correcting) prompts.unshift(handLimit(game.rules, before));
  const check = bidding ? checkBids(pad, before) : checkTricks(pad);
  return [
    heading(pad),
    h("p", { class: "prompt" }, prompts.filter(Boolean).join(" ")),
    h(
      "div",
      {
        class: `slots slots-${slots.length}${slots.length > 2 && needRoom(names) ? " roomy" : ""}`,
      },
      slots.map((slot, index) => slotButton(pad, slot, index, names[index], order.dealer)),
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
      stepButton(pad, "undo") ?? button("Undo", null, { "data-key": "undo", disabled: true }),
      button(check.label, check.action, {
        class: "button primary",
        "data-key": "go",
        disabled: !check.action,
      }),
      stepButton(pad, "redo"),
      draft.correcting && button("Cancel", () => pad.dropDraft(), { class: "button cancel" }),
    ),
  ];
}

const isForTeam = ({ draft, game }, { side }) =>
  draft[draft.phase][side].length < layout(game.rules).partners;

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

function slotNote(pad, slot, dealer) {
  const { draft } = pad;
  const forTeam = isForTeam(pad, slot);
  const bids = draft.bids?.[slot.side];
  if (draft.phase === "tricks") {
    const bid =
      bids &&
      (forTeam ? sum(bids) : bids.length === draft.tricks[slot.side].length && bids[slot.player]);
    return (bid || bid === 0) && `bid ${bidWord(bid).toLowerCase()}`;
  }
  const earlier = draft.otherWay?.bids[slot.side];
  if (!hasValues(bids) && hasValues(earlier) && earlier.length !== bids.length)
    return `${forTeam ? "one bid" : "team bid"} ${sum(earlier)}`;
  return !forTeam && slot.side === dealer.side && slot.player === dealer.player && "dealer";
}

function slotButton(pad, slot, index, name, dealer) {
  const { draft } = pad;
  const value = valueAt(draft, slot);
  return h(
    "button",
    {
      type: "button",
      class: `slot side-${slot.side}`,
      "data-key": `slot ${index}`,
      "aria-pressed": index === draft.active,
      onclick: () => pad.edit(() => (draft.active = index)),
    },
    h("span", { class: "slot-name", dir: "auto" }, name),
    h(
      "span",
      { class: isNil(value) ? "slot-value word" : "slot-value" },
      value === null ? "–" : bidWord(value),
    ),
    h("span", { class: "slot-note" }, slotNote(pad, slot, dealer)),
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
  const what = (value) =>
    bidding
      ? `bid of ${bidWord(value).toLowerCase()}`
      : counted(value, rules.trick_word.slice(0, -1));
  const tap = (value) =>
    pad.act(what(value), () => enter(draft, slots, value, rules), { quick: true });
  const key = (value) =>
    button(bidWord(value), () => tap(value), {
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
    button("Nil…", () => pad.act("“Nil…”", () => splitSide(draft, slot.side, order.bidders)), {
      class: "key word",
    }),
    others,
  ];
}

function blindChips(pad, before) {
  const { draft, game } = pad;
  if (game.rules.blind_bid === "off" && !draft.blind.length) return [];
  return sideLabels(game).map((name, side) => {
    const on = draft.blind.includes(side);
    const offered =
      on || ((draft.override || mayBidBlind(before, side)) && !draft.bids[side].every(isNil));
    const toggle = () =>
      (draft.blind = on
        ? draft.blind.filter((each) => each !== side)
        : [...draft.blind, side].sort());
    return (
      offered &&
      button(
        `${name}: blind bid`,
        () => pad.act(on ? "removing the blind bid" : "the blind bid", toggle),
        { class: "chip", "aria-pressed": on },
      )
    );
  });
}

function timeChip(pad) {
  const { draft } = pad;
  const toggle = () => pad.act("“Time was called”", () => (draft.time_called = !draft.time_called));
  return (
    draft.time_called !== null &&
    button("Time was called", toggle, { class: "chip", "aria-pressed": draft.time_called })
  );
}

function checkBids(pad, before) {
  const { draft, game } = pad;
  const exact = draft.blind.length && game.rules.blind_bid === "exact";
  const notes = [exact && "A blind bid must be made exactly.", ...stakes(before.rules, draft)];
  const noted = notes.filter(Boolean).join(" ");
  const says = draft.bids.flat().some((bid) => bid !== null)
    ? bidTotal(game.rules, draft.bids) + (noted && `. ${noted}`)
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
  const allow = () => pad.saveBids({ override: true });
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
