// Keeps each element with `data-live` in step with the address that it names.

import { keepDoing, request, serverNow } from "./network.js";

const POLL_MS = 2000;
const STALE_MS = 10000;

export function follow(element, onSwap = () => {}) {
  let etag = "";
  let heard = Date.now();
  let shown = null;
  const refresh = async () => {
    const url = element.dataset.live;
    // Without cookies the whole hall shares one answer. The desk's are its own.
    const credentials = "private" in element.dataset ? "same-origin" : "omit";
    const answer = await request(url, { credentials, headers: { "If-None-Match": etag } });
    if (url !== element.dataset.live) return;
    // The header tells our fragment from a sign-in page, the site's own or the Wi-Fi's.
    const fresh = answer?.status === 200 && answer.headers.has("Fragment");
    if (fresh || answer?.status === 304) heard = Date.now();
    if (fresh && !isInUse(element)) {
      etag = answer.headers.get("ETag") ?? "";
      if (answer.text !== shown) swap(element, (shown = answer.text), onSwap);
    }
    sayIfStale(Date.now() - heard);
  };
  keepDoing(refresh, POLL_MS);
  return refresh;
}

function swap(element, html, onSwap) {
  const scrolled = [...element.querySelectorAll("[data-scrolls]")].map((each) => each.scrollLeft);
  const opened = [...element.querySelectorAll("details[id]")].map(({ id, open }) => [id, open]);
  const focused = element.contains(document.activeElement) && document.activeElement.getAttribute("href");
  element.innerHTML = html;
  element.querySelectorAll("[data-scrolls]").forEach((each, index) => (each.scrollLeft = scrolled[index] ?? 0));
  for (const [id, open] of opened) document.getElementById(id)?.toggleAttribute("open", open);
  if (focused) element.querySelector(`[href="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
  tick();
  onSwap();
}

const isInUse = (element) => element.contains(document.activeElement) && document.activeElement.matches("input, select, textarea");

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
    element.textContent = left > 0 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")} left` : "Time is up";
  }
}
