// Keeps each element with `data-live` in step with the address that it names.

import { fill, h, onAClock } from "./dom.js";
import { parsePage, refusalIn, signInLink } from "./forms/pages.js";
import { keepDoing, request, serverNow } from "./network.js";

const POLL_MS = 2000;
const STALE_MS = 10000;

// Calls `onChange` with each new answer from `address()`. Returns a way to ask at once.
export function poll(address, { withCookies, onChange }) {
  let etag = "";
  let heard = Date.now();
  let last = null;
  let refusal = "";
  const refresh = async () => {
    const url = address();
    if (!url) return;
    const get = (credentials) => request(url, { credentials, headers: { "If-None-Match": etag } });
    // Without cookies the whole hall shares one answer.
    let answer = await get(withCookies ? "same-origin" : "omit");
    // An event that has just been made private is still there for its organizers.
    if (answer?.status === 404 && !withCookies) answer = await get("same-origin");
    if (url !== address()) return;
    // The header tells our fragment from a sign-in page, the site's own or the Wi-Fi's.
    const fresh = answer?.status === 200 && answer.headers.has("Fragment");
    if (fresh || answer?.status === 304) heard = Date.now();
    if (fresh) {
      etag = answer.headers.get("ETag") ?? "";
      if (answer.text !== last) onChange((last = answer.text));
    }
    if (answer) refusal = whyRefused(answer, withCookies);
    sayIfStale(Date.now() - heard, refusal);
  };
  keepDoing(refresh, POLL_MS);
  return refresh;
}

export function follow(element) {
  return poll(() => element.isConnected && element.dataset.live, {
    withCookies: "private" in element.dataset,
    onChange: (html) => swap(element, html),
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

// Empty unless it was this site that answered, and it will not show the fragment.
function whyRefused({ status, headers, text }, wasPrivate) {
  if (status === 304 || headers.has("Fragment")) return "";
  const page = parsePage(text);
  if (page.querySelector("[data-signs-in]")) return "Your sign-in has ended.";
  if (!refusalIn(page)) return "";
  if (status !== 404) return refusalIn(page);
  return wasPrivate
    ? "This event has been deleted, or your sign-in no longer opens it."
    : "This event has been made private, or deleted.";
}

function sayIfStale(age, refusal) {
  const notice = document.getElementById("stale");
  const seconds = Math.round(age / 1000);
  notice.hidden = age < STALE_MS && !refusal;
  if (refusal) {
    const text = `${refusal} This page is no longer kept up to date. `;
    if (notice.firstChild?.textContent !== text) fill(notice, text, signInLink());
    return;
  }
  notice.textContent = `No connection. This is ${seconds < 90 ? `${seconds} seconds` : `${Math.round(seconds / 60)} minutes`} old.`;
}

// Ages and countdowns run here, so that a fragment does not change merely because time passes.
export function tick() {
  for (const element of document.querySelectorAll("[data-since]")) {
    element.textContent = `${Math.max(0, Math.floor((serverNow() - Date.parse(element.dataset.since)) / 60000))} min`;
  }
  document.querySelectorAll("[data-until]").forEach(countDown);
}

// A countdown for a script to draw. It is not read out at every tick, as what is around it may be.
export function timer(until, counts = "left") {
  const element = h("strong", { "data-until": until, "data-counts": counts, "aria-live": "off" });
  countDown(element);
  return element;
}

function countDown(element) {
  const { until, counts = "left", then = "Time is up" } = element.dataset;
  const left = Math.round((Date.parse(until) - serverNow()) / 1000);
  element.textContent = left > 0 ? `${onAClock(left)} ${counts}` : then;
  element.classList.toggle("down", left <= 0);
}
