// Keeps each element with `data-live` in step with the address that it names.

import { onAClock } from "./dom.js";
import { keepDoing, request, serverNow } from "./network.js";

const POLL_MS = 2000;
const STALE_MS = 10000;

// Calls `onChange` with each new answer from `address()`. Returns a way to ask at once.
export function poll(address, { withCookies, onChange, isBusy = () => false }) {
  let etag = "";
  let heard = Date.now();
  let last = null;
  const refresh = async () => {
    const url = address();
    if (!url) return;
    // Without cookies the whole hall shares one answer.
    const credentials = withCookies ? "same-origin" : "omit";
    const answer = await request(url, { credentials, headers: { "If-None-Match": etag } });
    if (url !== address()) return;
    // The header tells our fragment from a sign-in page, the site's own or the Wi-Fi's.
    const fresh = answer?.status === 200 && answer.headers.has("Fragment");
    if (fresh || answer?.status === 304) heard = Date.now();
    if (fresh && !isBusy()) {
      etag = answer.headers.get("ETag") ?? "";
      if (answer.text !== last) onChange((last = answer.text));
    }
    sayIfStale(Date.now() - heard);
  };
  keepDoing(refresh, POLL_MS);
  return refresh;
}

export function follow(element) {
  // A swap between a finger's press and its release would lose the tap.
  let pressedAt = 0;
  element.addEventListener("pointerdown", () => (pressedAt = Date.now()));
  return poll(() => element.dataset.live, {
    withCookies: "private" in element.dataset,
    onChange: (html) => swap(element, html),
    isBusy: () => Date.now() - pressedAt < 600,
  });
}

function swap(element, html) {
  const scrolled = [...element.querySelectorAll("[data-scrolls]")].map((each) => each.scrollLeft);
  const folds = () => [...element.querySelectorAll("details[data-key]")];
  const wasOpen = new Map(folds().map((each) => [each.dataset.key, each.open]));
  const focused = element.contains(document.activeElement) && selectorFor(document.activeElement);
  element.innerHTML = html;
  for (const each of folds()) each.open = wasOpen.get(each.dataset.key) ?? each.open;
  element
    .querySelectorAll("[data-scrolls]")
    .forEach((each, index) => (each.scrollLeft = scrolled[index] ?? 0));
  if (focused) element.querySelector(focused)?.focus({ preventScroll: true });
  tick();
}

// What finds the same link, button or summary in the next copy of a fragment.
function selectorFor(control) {
  const having = (element, name) => `[${name}="${CSS.escape(element.getAttribute(name))}"]`;
  const fold = control.closest("details[data-key]");
  const within = fold ? `details${having(fold, "data-key")} ` : "";
  if (fold && control.matches("summary")) return `${within}> summary`;
  const name = ["href", "formaction"].find((each) => control.hasAttribute(each));
  return name && within + having(control, name);
}

function sayIfStale(age) {
  const notice = document.getElementById("stale");
  const seconds = Math.round(age / 1000);
  notice.hidden = age < STALE_MS;
  notice.textContent = `No connection. This is ${seconds < 90 ? `${seconds} seconds` : `${Math.round(seconds / 60)} minutes`} old.`;
}

// Ages and countdowns run here, so that a fragment does not change merely because time passes.
export function tick() {
  for (const element of document.querySelectorAll("[data-since]")) {
    element.textContent = `${Math.max(0, Math.floor((serverNow() - Date.parse(element.dataset.since)) / 60000))} min`;
  }
  for (const element of document.querySelectorAll("[data-until]")) {
    const left = Math.round((Date.parse(element.dataset.until) - serverNow()) / 1000);
    element.textContent = left > 0 ? `${onAClock(left)} left` : "Time is up";
    element.classList.toggle("down", left <= 0);
  }
}
