// "Tell me when I'm called": the switch, and what the open page does at a call.

import { button, fill, h } from "../web/dom.js";
import { keep, recall } from "../web/storage.js";
import { whatNotificationsDo, whatThePageDoes } from "./abilities.js";
import { canSound, chime, unlockSound } from "./chime.js";
import { canPush, closeNotifications, subscribe, unsubscribe } from "./subscription.js";

/** @typedef {{headline?: string, call?: string, over?: boolean}} Place */
/** @typedef {{id?: string, refusal?: string, pending?: boolean}} Listening */

export const panel = /** @type {HTMLElement} */ (document.getElementById("tell-me"));
const siteCanPush = Boolean(panel.dataset.pushKey);
const stored = `tell-me:${location.pathname}`;
const usualTitle = document.title;

/** Null while it is off. @type {Listening | null} */
let state = recall(stored);
let entry = "";
/** Null until the first answer, which is never news. @type {string | null} */
let lastCall = null;
/** @type {Worker | undefined} */
let ticker;
/** @type {() => Promise<void>} */
let refresh;
// One at a time, so that switching off and on again ends with it on.
let errands = Promise.resolve();

document.addEventListener("click", () => state && unlockSound(draw));

/**
 * `poller` asks for the entry's place, even while the page is hidden.
 * @param {() => Promise<void>} poller
 */
export function listenWith(poller) {
  refresh = poller;
  // A form's answer may have replaced the page, with a blank copy of the panel.
  document.getElementById("tell-me")?.replaceWith(panel);
}

/**
 * Takes each new answer about the entry.
 * @param {string} id
 * @param {Place} place
 */
export function heard(id, { headline, call = "", over }) {
  if (over) return forgetEntry();
  const isFirst = lastCall === null;
  if (call !== lastCall && !call) {
    document.title = usualTitle;
    closeNotifications();
  } else if (call !== lastCall && state && !isFirst) {
    document.title = `🔔 ${headline}, now`;
    chime();
  }
  [entry, lastCall] = [id, call];
  if (!isFirst) return;
  if (state) switchOn();
  draw();
}

export const isListening = () => Boolean(state);

export function forgetEntry() {
  [entry, lastCall] = ["", null];
  switchOff();
}

function ask() {
  unlockSound(draw);
  // Safari asks only during a tap.
  switchOn(siteCanPush && canPush ? Notification.requestPermission() : undefined);
}

/** @param {Promise<unknown>} [permission] */
function switchOn(permission) {
  const attempt = { id: state?.id, pending: siteCanPush && canPush };
  become(attempt);
  ticker ??= pollWhileHidden();
  if (!attempt.pending) return;
  errands = errands.then(async () => {
    await permission;
    if (state !== attempt) return;
    const outcome =
      Notification.permission === "granted" ? await subscribe(panel.dataset, entry) : {};
    if (state === attempt) become(outcome);
    else await unsubscribe(outcome.id);
  });
}

function switchOff() {
  const id = state?.id;
  if (state) errands = errands.then(() => unsubscribe(id));
  ticker?.terminate();
  ticker = undefined;
  document.title = usualTitle;
  become(null);
}

/** @param {Listening | null} next */
function become(next) {
  state = next;
  keep(stored, next && { id: next.id });
  draw();
}

function pollWhileHidden() {
  const worker = new Worker(new URL("ticker.js", import.meta.url));
  let asking = false;
  worker.onmessage = async () => {
    if (asking || !document.hidden) return;
    asking = true;
    await refresh().finally(() => (asking = false));
  };
  return worker;
}

function draw() {
  panel.hidden = !entry;
  if (!state)
    return fill(panel, button("Tell me when I’m called", ask, { class: "button primary" }));
  const lines = whatNotificationsDo(siteCanPush, state);
  fill(
    panel,
    h(
      "section",
      { class: "card stack tight" },
      h("h2", {}, "Listening for your call"),
      canSound()
        ? h("p", {}, whatThePageDoes())
        : h("p", { class: "notice warning" }, "Tap anywhere to turn this page’s sound on."),
      lines.map((line) => h("p", { class: "muted" }, line)),
      state.refusal && button("Try again", ask),
      h(
        "div",
        { class: "row" },
        button("Try the sound", () => unlockSound(draw).then(chime), { class: "chip" }),
        button("Switch off", switchOff, { class: "chip" }),
      ),
    ),
  );
}
