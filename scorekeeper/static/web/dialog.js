// A modal dialog, made by hand because iOS has `showModal` only from 15.4.

const CONTROLS = "a[href], :is(button, input, select, summary, textarea):not(:disabled)";

/**
 * Shows `content` over the page, and keeps the keyboard inside it.
 * @param {HTMLElement} heading Names the dialog, and takes the focus first.
 * @param {HTMLElement} content
 * @param {() => void} onDismiss Called for the Escape key, or a tap outside.
 * @returns {() => void} What takes it down.
 */
export function showDialog(heading, content, onDismiss) {
  const opener = /** @type {HTMLElement | null} */ (document.activeElement);
  const dialog = document.createElement("dialog");
  const attributes = {
    open: "",
    role: "dialog",
    "aria-modal": "true",
    "aria-labelledby": heading.id,
  };
  for (const [name, value] of Object.entries(attributes)) dialog.setAttribute(name, value);
  dialog.append(content);

  const backdrop = document.createElement("div");
  backdrop.className = "backdrop";
  backdrop.append(dialog);
  backdrop.addEventListener("click", ({ target }) => target === backdrop && onDismiss());

  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (!dialog.isConnected) return;
    if (event.key === "Escape") onDismiss();
    if (event.key === "Tab") moveFocusWithin(dialog, event);
  };
  document.addEventListener("keydown", onKey);
  document.body.append(backdrop);
  heading.focus({ preventScroll: true });

  return () => {
    document.removeEventListener("keydown", onKey);
    backdrop.remove();
    opener?.focus({ preventScroll: true });
  };
}

/**
 * @param {HTMLElement} dialog
 * @param {KeyboardEvent} tab
 */
function moveFocusWithin(dialog, tab) {
  tab.preventDefault();
  const all = /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll(CONTROLS)]);
  const controls = all.filter((control) => control.offsetParent);
  if (tab.shiftKey) controls.reverse();
  const current = controls.findIndex((control) => control === document.activeElement);
  controls[(current + 1) % controls.length]?.focus();
}
