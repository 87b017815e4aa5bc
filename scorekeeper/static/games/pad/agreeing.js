// A result that each side agrees to from its own link: who has yet to, and this phone's say.

import { ask, button, h } from "../../web/dom.js";
import { apart, resultInWords } from "./words.js";

/** @param {any} pad */
export function agreeing(pad) {
  const { game, side } = pad;
  if (game.disputed) return null;
  const ours = game.to_confirm.includes(side);
  /** @type {string[]} */
  const others = game.to_confirm
    .filter((/** @type {number} */ each) => each !== side)
    .map((/** @type {number} */ each) => apart(game.sides[each].name));
  const links = others.length > 1 ? "each from their own link" : "from their own link";
  return [
    ours && h("p", {}, "Check the result. It counts once both sides agree."),
    others.length > 0 &&
      h("p", { class: "notice" }, `Waiting for ${others.join(" and ")} to confirm, ${links}.`),
    ours && button("We agree", () => agree(pad), { class: "button primary" }),
    (ours || side === null) && button("Dispute it", () => dispute(pad)),
  ];
}

/**
 * Reads the result back first, since it may have changed just as the finger came down.
 * @param {any} pad
 */
async function agree(pad) {
  const { etag } = pad.outbox.saved;
  const sure = await pad.ifUnchanged(() =>
    ask(resultInWords(pad.game, pad.sheet), (/** @type {Function} */ close) => [
      h("p", {}, "Once it counts, only the organizer can change it."),
      button("Yes, confirm it", () => close(true), { class: "button primary" }),
      button("No, go back", () => close()),
    ]),
  );
  if (sure) await pad.confirm(etag);
}

/** @param {any} pad */
async function dispute(pad) {
  const note = /** @type {HTMLInputElement} */ (h("input", { type: "text", maxlength: 200 }));
  const sure = await ask("Dispute this result?", (/** @type {Function} */ close) => [
    h("p", {}, "It goes to the organizer, and does not count until they have decided."),
    h("label", { class: "field" }, h("span", {}, "What is wrong?"), note),
    button("Send it to the organizer", () => close(true), { class: "button primary" }),
    button("No, go back", () => close()),
  ]);
  if (sure) await pad.callDirector("dispute", note.value);
}
