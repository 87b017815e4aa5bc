// Keeps a second tap off whatever slid under the finger. Importing this module switches it on.
//
// When the thing at the last tap's spot changes (a redraw, a dialog, a live fragment, a new page),
// an unseen cover lies on that spot for a moment. A control that people mean to tap again and
// again has `data-repeats`, and is left open while its `data-key` stays the same.

import { keep, recall } from "./storage.js";

const DOUBLE_TAP_MS = 350;
// Somebody who is waiting on a slow connection may tap again this long after.
const WAITING_MS = 8000;
const FINGER_PX = 56;
const CONTROLS = "a, button, input, label, select, summary, textarea";

/** @typedef {{ x: number, y: number, at: number }} Tap */

/** @type {Tap | null} */
let lastTap = null;
/** @type {Element | null} */
let underFinger = null;
let timer = 0;

const cover = document.createElement("div");
cover.id = "tap-cover";
Object.assign(cover.style, {
  position: "fixed",
  zIndex: "100",
  width: `${FINGER_PX}px`,
  height: `${FINGER_PX}px`,
  touchAction: "manipulation",
});

/** @param {Tap} tap */
const isRecent = (tap) => Date.now() - tap.at < WAITING_MS;

/** @param {Tap} tap */
function controlAt({ x, y }) {
  const top = document.elementsFromPoint(x, y).find((element) => element !== cover);
  return top?.closest(CONTROLS) ?? top ?? null;
}

/**
 * Whether a tap on `now` is as welcome as one on `before`, whose place it has taken.
 * @param {Element | null} before
 * @param {Element | null} now
 * @param {Tap} tap
 */
function standsIn(before, now, tap) {
  if (!before || !now || before === now) return before === now;
  if (before.hasAttribute("data-repeats") && now.hasAttribute("data-repeats"))
    return before.getAttribute("data-key") === now.getAttribute("data-key");
  // A twin that is drawn at once would do the same thing twice.
  return Date.now() - tap.at > DOUBLE_TAP_MS && before.isEqualNode(now);
}

function coverIfSlid() {
  if (!lastTap || !isRecent(lastTap)) return;
  const before = underFinger;
  underFinger = controlAt(lastTap);
  if (!standsIn(before, underFinger, lastTap)) layCover(lastTap);
}

/** @param {Tap} tap */
function layCover({ x, y }) {
  cover.style.left = `${x - FINGER_PX / 2}px`;
  cover.style.top = `${y - FINGER_PX / 2}px`;
  document.body.append(cover);
  liftCoverSoon();
}

function liftCoverSoon() {
  clearTimeout(timer);
  timer = setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

function carryOnFromLastPage() {
  lastTap = recall("tap");
  underFinger = null;
  keep("tap", null);
  coverIfSlid();
}

/** @param {MouseEvent} event */
function noteTap(event) {
  if (event.target === cover) return event.stopPropagation();
  // A key press has no place on the screen.
  if (!event.detail) return;
  lastTap = { x: event.clientX, y: event.clientY, at: Date.now() };
  underFinger = controlAt(lastTap);
}

// A press that began on the cover must end on it, and leave the focus where it was.
cover.addEventListener("pointerdown", liftCoverSoon);
cover.addEventListener("mousedown", (event) => event.preventDefault());

addEventListener("click", noteTap, { capture: true });
addEventListener("scroll", coverIfSlid);
addEventListener("pagehide", () => keep("tap", lastTap));
addEventListener("pageshow", (event) => event.persisted && carryOnFromLastPage());
new MutationObserver(coverIfSlid).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["open", "hidden"],
});
carryOnFromLastPage();
