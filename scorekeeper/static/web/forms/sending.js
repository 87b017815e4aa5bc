// Sends forms without leaving the page, so that what was typed outlives any failure.
// The server's half, which acts on each `Form-Key` once, is views/resending.py.

import { button, fill, h } from "../dom.js";
import { randomKey } from "../network.js";
import { forgetDrafts, isEdited, keepAttempt, keptAttempt } from "./drafts.js";
import { parsePage, refusalIn, showPage, signInLink } from "./pages.js";

const PATIENCE_MS = 20000;
const UPLOAD_PATIENCE_MS = 90000;
const SLOW_MS = 1500;
// How long the next page may take to come before this one's buttons work again.
const LEAVING_MS = 10000;
// After these the form keeps its key, so that another tap cannot save it a second time.
const IN_DOUBT = ["failed", "unfinished", "changed"];

/** @typedef {{ response: Response, page: Document }} Answer */

/** @type {WeakMap<HTMLFormElement, import("./drafts.js").Attempt>} */
const unanswered = new WeakMap();
let outOfDate = false;
// iOS 15.0 does not say which button sent a form. The Enter key counts as a click on the first.
/** @type {HTMLButtonElement | null} */
let lastPressed = null;

/**
 * Sends the form as `pressed` would, unless one is already on its way.
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} [pressed]
 * @param {() => void} [carryOn] What to do once it is saved, in place of opening the next page.
 */
export async function send(form, pressed, carryOn) {
  if (document.querySelector("form[data-sending]")) return;
  const unsaved = formToSaveFirst();
  if (!unsaved || unsaved === form) return deliver(form, pressed, carryOn);
  return deliver(unsaved, null, () => {
    unsaved.removeAttribute("data-sending");
    deliver(form, pressed);
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} [pressed]
 * @param {() => void} [carryOn]
 */
async function deliver(form, pressed, carryOn) {
  const unlock = lock(form, pressed);
  const slow = setTimeout(() => say("warning", "Sending…", "The connection is slow."), SLOW_MS);
  const answer = await post(form, pressed);
  clearTimeout(slow);

  const outcome = answer?.response.headers.get("Form-Outcome");
  const onward = answer?.response.headers.get("Form-Next");
  if (!answer || !outcome || !(onward || isPageToShow(answer))) {
    if (outcome && !IN_DOUBT.includes(outcome)) endAttempt(form);
    unlock();
    return explain(form, answer, () => form.reportValidity() && send(form, pressed, carryOn));
  }

  sayNothing();
  if (onward || outcome === "saved") {
    forgetDrafts(form);
    outOfDate = true;
  }
  if (!onward) {
    endAttempt(form);
    unlock();
    const isNextStep = answer.response.ok && outcome !== "saved";
    return showPage(answer.page, answer.response.url, isNextStep);
  }
  // The key stays, so a tap after the next page has failed to come only asks for it again.
  setTimeout(unlock, LEAVING_MS);
  if (carryOn) carryOn();
  else location.assign(onward);
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} [pressed]
 * @returns {() => void} What unlocks it.
 */
function lock(form, pressed) {
  const marked = pressed ? [form, pressed] : [form];
  const mark = (/** @type {boolean} */ on) =>
    marked.forEach((each) => each.toggleAttribute("data-sending", on));
  mark(true);
  return () => mark(false);
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} [pressed]
 * @returns {Promise<Answer | null>} Null when nothing answers.
 */
async function post(form, pressed) {
  const url = pressed?.getAttribute("formaction") || form.getAttribute("action") || pageAddress();
  const earlier = unanswered.get(form) ?? keptAttempt(form);
  const key = earlier?.url === url ? earlier.key : randomKey();
  unanswered.set(form, { url, key });
  keepAttempt(form, { url, key });

  const fields = new FormData(form);
  if (pressed?.name) fields.append(pressed.name, pressed.value);
  const uploads = [...fields.values()].some((value) => value instanceof File && value.name);
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), uploads ? UPLOAD_PATIENCE_MS : PATIENCE_MS);
  try {
    // The page's own token goes stale when somebody signs in on another tab.
    if (!csrfToken()) await fetch("/sign-in/", { cache: "no-store", signal: abort.signal });
    fields.set("csrfmiddlewaretoken", csrfToken());
    const response = await fetch(url, {
      method: "POST",
      body: form.enctype === "multipart/form-data" ? fields : asText(fields),
      headers: { "Form-Key": key, Accept: "text/html" },
      signal: abort.signal,
    });
    return { response, page: parsePage(await response.text()) };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The server has had its last word on this try, so the next is a new one.
 * @param {HTMLFormElement} form
 */
function endAttempt(form) {
  unanswered.delete(form);
  keepAttempt(form, undefined);
}

const pageAddress = () => location.origin + location.pathname + location.search;
const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";

/** @param {FormData} fields */
const asText = (fields) => new URLSearchParams([...fields].map(([n, value]) => [n, `${value}`]));

/** @param {Answer} answer */
const isPageToShow = ({ response, page }) =>
  response.status < 500 && page.querySelector("main") && !refusalIn(page);

/**
 * Says why a form is still on the screen.
 * @param {HTMLFormElement} form
 * @param {Answer | null} answer
 * @param {() => void} retry
 */
function explain(form, answer, retry) {
  const outcome = answer?.response.headers.get("Form-Outcome");
  const status = answer?.response.status ?? 0;
  const refusal = answer && refusalIn(answer.page);
  const again = button("Send it again", retry, { class: "button primary" });
  const kept = "Nothing here is lost.";
  const wasSignedIn = document.querySelector("[data-signed-in]");

  if (outcome === "signed-out" && (wasSignedIn || !refusal)) {
    const why = wasSignedIn ? "Your sign-in has ended." : "This takes a sign-in.";
    const how = "Sign in on a new tab, come back to this one, and send it again.";
    say("fault", "Not saved.", `${why} ${kept} ${how}`, signInLink("button"), again);
  } else if (outcome === "changed" || outcome === "unfinished") {
    const look = h("a", { class: "button", href: location.href, target: "_blank" }, "Check");
    const doubt = "The server has this, but did not finish it. Check whether it was saved.";
    // A try that a crash cut short stays unfinished for good, so only a new one can save it.
    const label = outcome === "changed" ? "Save this too" : "I checked: it was not saved";
    const afresh = button(label, () => {
      endAttempt(form);
      retry();
    });
    if (outcome === "changed") say("warning", "Already sent.", `${refusal}`, look, afresh);
    else say("warning", "Not finished.", doubt, look, again, afresh);
  } else if (outcome === "failed" || (refusal && status >= 500)) {
    const why = status !== 500 && refusal ? refusal : "The server failed.";
    say("fault", "Not saved.", `${why} ${kept}`, again);
  } else if (refusal) {
    say("fault", "Not saved.", `${refusal}`, button("Close", sayNothing));
  } else {
    const safe = "Nothing here is lost, or will count twice.";
    say("fault", "Not sent.", `There is no connection. ${safe}`, again);
  }
}

/**
 * @param {"warning" | "fault"} tone
 * @param {string} headline
 * @param {string} detail
 * @param {...Element} controls
 */
function say(tone, headline, detail, ...controls) {
  const notice = document.getElementById("sending") ?? h("div", { id: "sending", role: "alert" });
  notice.setAttribute("class", `notice ${tone} stack tight`);
  if (!notice.isConnected) document.querySelector("main")?.prepend(notice);
  fill(
    notice,
    h("p", {}, h("strong", {}, headline), " ", detail),
    controls.length > 0 && h("div", { class: "row fill" }, controls),
  );
}

const sayNothing = () => document.getElementById("sending")?.remove();

/** A form that has edits, and asks that they be saved on the way to anywhere else. */
function formToSaveFirst() {
  return [...document.forms].find((form) => "savesOnLeaving" in form.dataset && isEdited(form));
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.getAttribute("method") !== "post" || event.defaultPrevented) return;
  event.preventDefault();
  send(form, lastPressed?.form === form && lastPressed.type === "submit" ? lastPressed : null);
});

document.addEventListener("click", ({ target }) => {
  lastPressed = /** @type {Element} */ (target).closest("button");
});

document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  const unsaved = link && !link.target && !event.ctrlKey && !event.metaKey && formToSaveFirst();
  if (!unsaved) return;
  event.preventDefault();
  send(unsaved, null, () => location.assign(link.href));
});

// Back may bring this page out of the browser's memory as it was before its form was saved.
addEventListener("pageshow", ({ persisted }) => persisted && outOfDate && location.reload());
