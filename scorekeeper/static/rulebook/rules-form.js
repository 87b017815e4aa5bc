// Choosing a preset fills every setting with its values, and shows the name fields that it needs.
// House rules stay on top of it, and are listed with a way to drop them.

import { button, fill, h } from "../web/dom.js";
import { offerDecks } from "./decks.js";
import { showSheetChanging } from "./live-sheet.js";
import { layout } from "./rules/index.js";
import { offerSearch } from "./search.js";

const bases = JSON.parse(document.getElementById("rule-bases").textContent);
const form = document.querySelector("[data-rules]").closest("form");
const notice = form.querySelector("[data-kept-rules]");
const control = (name) => form.elements[`rules-${name}`];

const settings = Object.keys(bases[control("base").value]).filter(control);
const isTickBox = (name) => control(name).type === "checkbox";
const isList = (name) => "list" in control(name).dataset;
const chosen = (name) => (isTickBox(name) ? control(name).checked : control(name).value);
const differs = (name) => String(chosen(name)) !== String(bases[control("base").value][name] ?? "");
// Remembered, because one that a preset happens to share must still outlast that preset.
const houseRules = new Set(settings.filter(differs));

function showSeats() {
  const { sides, partners } = layout({ layout: control("layout").value });
  for (const element of form.querySelectorAll("[data-side]"))
    element.hidden = element.dataset.side >= sides;
  for (const element of form.querySelectorAll("[data-partners]"))
    element.hidden = Number(element.dataset.partners) !== partners;
}

// With no nil there is no blind nil. Its settings are only hidden, so that they come back with nil.
function showBlindNil() {
  for (const name of ["blind_nil", "blind_nil_pass"])
    control(name).closest(".field").hidden = !control("nil").value;
}

function fillFromPreset() {
  for (const name of settings.filter((each) => !houseRules.has(each))) {
    const value = bases[control("base").value][name];
    if (isTickBox(name)) control(name).checked = value;
    else control(name).value = value ?? "";
  }
}

function inWords(name) {
  const { labels, selectedOptions, value, placeholder } = control(name);
  const ticked = isTickBox(name) && (chosen(name) ? "Yes" : "No");
  const said =
    ticked || selectedOptions?.[0].text || value || (isList(name) ? "" : placeholder) || "None";
  return `${labels[0].textContent.trim()}: ${said}`;
}

function listKeptRules() {
  const kept = settings.filter(differs);
  const drop = () => {
    houseRules.clear();
    control("base").dispatchEvent(new Event("input", { bubbles: true }));
    control("base").focus();
  };
  notice.hidden = !kept.length;
  fill(
    notice,
    h(
      "p",
      {},
      kept.length === 1 ? "Your house rule still applies:" : "Your house rules still apply:",
    ),
    h(
      "ul",
      { class: "effects" },
      kept.map((name) => h("li", {}, inWords(name))),
    ),
    button(kept.length === 1 ? "Drop it" : "Drop them", drop),
  );
}

form.addEventListener("input", ({ target }) => {
  const edited = settings.filter((name) => control(name) === target);
  if (target === control("base")) fillFromPreset();
  if (target === control("layout")) {
    control("tricks_per_hand").value = target.value === "three_player" ? 17 : 13;
    edited.push("tricks_per_hand");
  }
  for (const name of edited) {
    if (differs(name)) houseRules.add(name);
    else houseRules.delete(name);
  }
  if (target === control("base") || !notice.hidden) listKeptRules();
  showSeats();
  showBlindNil();
});
showSeats();
showBlindNil();
offerDecks(form, control);
offerSearch(form.querySelector("[data-house-rules]"));
showSheetChanging(form);
