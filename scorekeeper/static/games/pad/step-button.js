// The Undo and Redo buttons, which say what they would do.

import { h } from "../../web/dom.js";

/**
 * Null when there is nothing to undo or redo.
 * @param {import("./steps.js").Pad} pad
 * @param {"undo" | "redo"} way
 */
export function stepButton(pad, way) {
  const step = pad.steps.next(way, pad);
  return (
    step &&
    h(
      "button",
      {
        type: "button",
        class: `button ${way}`,
        "data-key": way,
        // A run of quick taps stops short of anything bigger than a key.
        "data-repeats": Boolean(step.quick),
        onclick: () => pad.retrace(way),
      },
      way === "undo" ? "Undo " : "Redo ",
      h("small", {}, step.what),
    )
  );
}
