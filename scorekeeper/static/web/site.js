// The small behaviours that every page shares. Each is switched on by a data attribute.

import { ask, button, h } from "./dom.js";
import { keepDrafts } from "./forms/drafts.js";
import { showFirstError } from "./forms/errors.js";
import { send } from "./forms/sending.js";
import { follow, tick } from "./live.js";
import { keepDoing, request } from "./network.js";
import { sendLeftovers } from "../games/pad/leftovers.js";
import "./taps.js";

const all = (selector) => [...document.querySelectorAll(selector)];

all("[data-live]:not([data-managed])").forEach(follow);
for (const current of all(".scrolls > [aria-current]")) {
  current.parentElement.scrollLeft =
    current.offsetLeft - (current.parentElement.clientWidth - current.clientWidth) / 2;
}
tick();
setInterval(tick, 1000);

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) print();
  if (target.matches("[data-select]")) target.select();
  if (target.matches("[data-copies]")) copy(target);
  // An iPhone's number pad has no minus.
  const sign = target.closest("[data-flips]");
  if (sign) {
    const input = document.getElementById(sign.dataset.flips);
    input.value = /^[-−]/.test(input.value) ? input.value.slice(1) : `-${input.value}`;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    input.focus();
  }
});

function copy(control) {
  control.parentElement.querySelector("input").select();
  // Not navigator.clipboard, which a hall's plain HTTP does not have.
  if (!document.execCommand("copy")) return;
  control.textContent = "Copied";
  setTimeout(() => (control.textContent = "Copy"), 2000);
}

// What cannot be undone is asked about first.
document.addEventListener("click", async (event) => {
  const control = event.target.closest("[data-asks]");
  if (!control) return;
  event.preventDefault();
  const sure = await ask(control.dataset.asks, (close) => [
    h("p", {}, control.dataset.warns),
    button(control.textContent, () => close(true), { class: "button danger" }),
    button("No, go back", () => close()),
  ]);
  if (sure) send(control.form, control);
});

document.addEventListener("change", ({ target }) => {
  if (target.dataset.resubmits) document.getElementById(target.dataset.resubmits).click();
});

// Part of a form that the server redraws from what is typed: a worked example, or advice.
function redrawAsTyped(preview) {
  const form = preview.closest("form");
  let latest = 0;
  let timer;
  const redraw = async () => {
    const mine = latest;
    const answer = await request(preview.dataset.preview, {
      method: "POST",
      body: new URLSearchParams(new FormData(form)),
    });
    if (mine !== latest) return;
    if (answer?.headers.has("Fragment")) preview.innerHTML = answer.text;
    preview.removeAttribute("aria-busy");
  };
  form.addEventListener("input", ({ target }) => {
    // A choice made inside it only matters if a redraw that predates the choice is on its way.
    if (preview.contains(target) && !preview.hasAttribute("aria-busy")) return;
    latest += 1;
    preview.setAttribute("aria-busy", "true");
    clearTimeout(timer);
    timer = setTimeout(redraw, 200);
  });
}

for (const select of all("[data-local-zone]")) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...select.options].some(({ value }) => value === zone)) select.value = zone;
}

// A hand-over link keeps its key after the #, which browsers never send.
for (const input of all("[data-key-from-link]")) {
  if (!location.hash) continue;
  input.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  send(input.form);
}

// Again for each page that a form gets back, which takes this one's place.
function prepareForms() {
  all("[data-preview]").forEach(redrawAsTyped);
  showFirstError();
}
prepareForms();
document.addEventListener("pageshown", prepareForms);
keepDrafts();

const leftovers = () => document.getElementById("leftovers");
if (leftovers()) keepDoing(() => sendLeftovers(leftovers()), 5000);

// Only HTTPS and localhost have service workers. Elsewhere, see offline-copies.js.
navigator.serviceWorker?.ready.then(({ active }) => active.postMessage("Keep this page"));
navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
