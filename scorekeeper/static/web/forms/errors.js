// Brings a form's first error into view, wherever it is folded away.

/** Scrolls to the page's first error, and puts the focus on its field or else on its words. */
export function showFirstError() {
  const errors = [...document.querySelectorAll(".field-error, .notice.fault[role=alert]")];
  errors.forEach(unfold);
  const first = /** @type {HTMLElement | undefined} */ (errors[0]);
  if (!first) return;
  /** @type {HTMLElement | null | undefined} */
  const control = first.closest(".field")?.querySelector("input, select, textarea");
  if (!control) first.tabIndex = -1;
  (control ?? first).focus({ preventScroll: true });
  first.scrollIntoView({ block: "center" });
}

/**
 * Opens whatever hides `element`.
 * @param {Element} element
 */
function unfold(element) {
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    if (outer instanceof HTMLDetailsElement) outer.open = true;
    outer.hidden = false;
  }
}

// The browser's own check says nothing about a field that it cannot show.
document.addEventListener("invalid", ({ target }) => unfold(/** @type {Element} */ (target)), true);
