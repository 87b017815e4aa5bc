// What has not reached the server, and what it would not take.

import { button, counted, h } from "../dom.js";
import { inputOf, sideInWords } from "./hand.js";

export function notices(pad) {
  const { outbox, game } = pad;
  return [
    linkNotice(pad),
    game.closed_because && h("p", { class: "notice warning" }, game.closed_because),
    pad.news && h("p", { class: "notice" }, pad.news),
    outbox.saved.refused.map((refusal) => difference(pad, refusal)),
  ];
}

function linkNotice({ outbox, unsent, mayWrite }) {
  const waiting = `${counted(unsent.size, "hand")} not sent yet`;
  const kept = outbox.survivesReload ? "They are safe on this phone." : "Keep this tab open.";
  const text = {
    "locked out": !unsent.size
      ? "This game has been deleted, or made private."
      : `${waiting}. This phone may no longer score the game: scan the table’s card, or sign in, again. ${kept}`,
    offline: unsent.size
      ? `No connection: ${waiting}. Carry on scoring. ${kept}`
      : `No connection. ${mayWrite ? "Carry on scoring: hands are sent when it is back." : "This may be out of date."}`,
  }[outbox.link];
  return text && h("p", { class: "notice warning" }, text);
}

function difference(pad, refusal) {
  const { game } = pad;
  const row = game.hands[refusal.number - 1];
  const version = (title, hand, otherwise) =>
    h(
      "div",
      {},
      h("h3", {}, title),
      !hand || hand.misdeal
        ? h("p", {}, hand ? "A misdeal" : otherwise)
        : game.sides.map(({ name }, side) => {
            const rulings = [...(hand.reneges ?? []), ...(hand.adjustments ?? [])].filter(
              (each) => each.side === side,
            );
            return h(
              "p",
              {},
              h("bdi", {}, name),
              ` ${sideInWords(hand, side)}`,
              rulings.length > 0 && `, ${counted(rulings.length, "ruling")}`,
            );
          }),
    );
  const usable = pad.mayWrite && (row || game.status === "playing");
  return h(
    "section",
    { class: "notice fault stack" },
    h("h2", {}, `Hand ${refusal.number} was not saved`),
    h(
      "p",
      {},
      refusal.why,
      pad.isTable && refusal.code === "conflict" && " The desk has your version too.",
    ),
    h(
      "div",
      { class: "columns" },
      version("On the sheet", row && inputOf(row), "No such hand"),
      version("On this phone", refusal.hand, "Undone"),
    ),
    h(
      "div",
      { class: "row fill" },
      button("Keep the sheet’s", () => pad.outbox.forget(refusal)),
      usable && button("Use this phone’s", () => pad.insist(refusal)),
    ),
  );
}
