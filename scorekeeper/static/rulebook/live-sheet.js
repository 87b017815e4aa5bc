// Keeps the rule sheet in step with the form, and quotes under each answer what it put there.

import { h } from "../web/dom.js";

/** @param {HTMLFormElement} form */
export function showSheetChanging(form) {
  const preview = /** @type {HTMLElement} */ (form.querySelector("[data-rules] [data-preview]"));
  const sheet = /** @type {HTMLElement} */ (form.querySelector("[data-live-sheet]"));
  const sentences = () => [...sheet.querySelectorAll("li")].map((item) => item.textContent ?? "");
  /** @type {Map<Element, string[]>} The sentences quoted under each field. */
  const quoted = new Map();
  /** @type {Element | null} */
  let answered = null;

  function redraw() {
    // A form with a fault has no sheet, so the last one stays.
    const drawn = preview.querySelector("template");
    if (!drawn) return;
    const before = sentences();
    sheet.replaceChildren(drawn.content.cloneNode(true));
    const now = sentences();
    if (answered) {
      const isNew = (/** @type {string} */ each) => !before.includes(each);
      const earlier = quoted.get(answered) ?? [];
      quoted.set(
        answered,
        now.filter((each) => isNew(each) || earlier.includes(each)),
      );
    }
    for (const [field, said] of quoted) {
      const text = said.filter((each) => now.includes(each)).join(" ");
      field.querySelector(".sheet-note")?.remove();
      if (text) field.append(h("p", { class: "sheet-note" }, h("b", {}, "On the sheet: "), text));
    }
  }

  form.addEventListener("input", ({ target }) => {
    answered = /** @type {Element} */ (target).closest("[data-house-rules] .field");
  });
  new MutationObserver(redraw).observe(preview, { childList: true });
  redraw();
}
