// Shows the hands that only this phone has, for the desk to take in when the phone cannot send them.
// The text in the code is read by `UnsentHandsForm`.

import { ask, button, h } from "../../web/dom.js";
import { qrCode } from "../../web/qr-code.js";
import { handsInWords } from "./hand.js";
import { handInFull } from "./versions.js";

/** @typedef {import("./unsaved.js").Change} Change */

/** @param {import("./unsaved.js").Saved} saved */
export function showUnsentHands({ game, refused, queue }) {
  const latest = new Map([...refused, ...queue].map((change) => [change.number, change]));
  const changes = [...latest.values()].sort((one, other) => one.number - other.number);
  const text = asText(game.id, changes);
  const code = qrCode(text);
  const scan = "Scan this with another phone’s camera, and copy the text.";
  const paste = "Paste it into “Take in a phone’s hands”, at the desk.";
  return ask(`${handsInWords(changes)}, only on this phone`, (/** @type {() => void} */ close) => [
    game.title && h("p", { class: "eyebrow" }, game.title),
    h("p", {}, `${code ? scan : "Copy the text below."} ${paste}`),
    code,
    changes.map(({ number, hand }) =>
      h(
        "div",
        {},
        h("h3", {}, `Hand ${number}`),
        hand ? handInFull(game, hand) : h("p", {}, "Undone. The desk has to undo it by hand."),
      ),
    ),
    h(
      "div",
      { class: "with-button" },
      h("input", { readonly: true, value: text, "aria-label": "The hands as text" }),
      h("button", { type: "button", class: "button", "data-copies": true }, "Copy"),
    ),
    button("Close", () => close(), { class: "button quiet" }),
  ]);
}

/**
 * JSON in plain ASCII, which every camera reads the same way.
 * @param {string} game
 * @param {Change[]} changes
 */
function asText(game, changes) {
  const hands = changes.filter(({ hand }) => hand).map(({ number, hand }) => [number, hand]);
  return JSON.stringify({ game, hands: Object.fromEntries(hands) }).replace(
    /[^ -~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
