// Keeps what is typed in a form, for this tab only, and puts it back after a detour or a reload.
//
// A draft holds only the fields that were changed, each with the value that it was changed from.
// If the server now has some other value there, somebody else has saved one, and theirs stays.

import { button, h } from "../dom.js";

const PREFIX = "scorekeeper:form:";
const LIFE_MS = 3 * 3600 * 1000;
const NEVER_KEPT = ["hidden", "file", "email", "tel", "url", "submit", "button", "fieldset"];
const PRIVATE_NAMES = ["contact", "key"];
// Hidden fields that change while the form stays the same: its token, and the saved values.
const UNSTEADY = /^(csrf|initial-)/;
// An address or a phone number, as a pasted list of entries may hold.
const LOOKS_PRIVATE = /@|(\d[\s().-]{0,2}){7}/;

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */
/** @typedef {{ url: string, key: string }} Attempt A try at sending that has had no answer. */
/** @typedef {Record<string, { from: string, to: string }>} Edits */
/** @typedef {{ at: number, edits: Edits, attempt?: Attempt }} Draft */

// The forms that this page was opened with. One that a form got back holds no saved values.
/** @type {Map<HTMLFormElement, string>} */
const names = new Map();
// Those that led to the page now shown, whose drafts end when it is saved.
/** @type {Set<string>} */
const leftBehind = new Set();

/** Puts this page's drafts back, and keeps them from now on. */
export function keepDrafts() {
  const isOld = (/** @type {string} */ name) => Date.now() - (read(name)?.at ?? 0) > LIFE_MS;
  for (const name of storedNames().filter(isOld)) write(name, null);
  for (const form of [...document.forms].filter(mayBeKept)) {
    names.set(form, nameOf(form));
    restore(form);
  }
  document.addEventListener("input", ({ target }) => {
    const { form } = /** @type {Control} */ (target);
    if (form) store(form);
  });
  document.addEventListener("submit", ({ target }) => {
    const name = names.get(/** @type {HTMLFormElement} */ (target));
    if (name) leftBehind.add(name);
  });
}

/**
 * Ends the draft of a form that has been saved. Signing out ends them all.
 * @param {HTMLFormElement} form
 */
export function forgetDrafts(form) {
  const own = names.get(form);
  const signsOut = form.getAttribute("action") === "/sign-out/";
  for (const name of signsOut ? storedNames() : own ? [own] : leftBehind) write(name, null);
  if (!own) leftBehind.clear();
}

/**
 * Notes a try on the form's draft, so that one which arrived unheard is not repeated after a reload.
 * @param {HTMLFormElement} form
 * @param {Attempt | undefined} attempt
 */
export function keepAttempt(form, attempt) {
  const draft = read(nameOf(form));
  if (draft) write(nameOf(form), { ...draft, attempt });
}

/** @param {HTMLFormElement} form */
export const keptAttempt = (form) => read(nameOf(form))?.attempt;

/** @param {HTMLFormElement} form */
export const isEdited = (form) =>
  [...fieldsOf(form).values()].some((field) => valueOf(field) !== savedValueOf(field));

/** @param {HTMLFormElement} form */
const mayBeKept = (form) =>
  form.matches("[method=post]:not([data-no-draft])") && !form.querySelector("[type=password]");

/**
 * Hidden fields tell apart the forms that a page has for each member. A form's own id overrules.
 * @param {HTMLFormElement} form
 */
function nameOf(form) {
  const inputs = [...form.querySelectorAll("input")].filter(({ name }) => !UNSTEADY.test(name));
  const about = inputs.map(({ type, name, value }) => (type === "hidden" ? value : name));
  return `${PREFIX}${location.pathname} ${form.getAttribute("id") ?? [...new Set(about)].join()}`;
}

/**
 * The controls that may be kept. Radio buttons go together, and each tick box alone.
 * @param {HTMLFormElement} form
 */
function fieldsOf(form) {
  /** @type {Map<string, Control[]>} */
  const fields = new Map();
  for (const control of /** @type {Control[]} */ ([...form.elements])) {
    const { name, type, value } = control;
    if (!name || NEVER_KEPT.includes(type) || PRIVATE_NAMES.includes(name)) continue;
    const key = type === "checkbox" ? `${name}=${value}` : name;
    fields.set(key, [...(fields.get(key) ?? []), control]);
  }
  return fields;
}

/**
 * @param {Control} control
 * @returns {control is HTMLInputElement & { type: "checkbox" | "radio" }}
 */
const isTickable = (control) => ["checkbox", "radio"].includes(control.type);

/** @param {Control[]} field */
const valueOf = (field) =>
  field.map((control) => (isTickable(control) && !control.checked ? "" : control.value)).join("");

/** @param {Control[]} field */
function savedValueOf(field) {
  const saved = (/** @type {Control} */ control) => {
    if (control instanceof HTMLSelectElement) {
      const options = [...control.options];
      return (options.find((option) => option.defaultSelected) ?? options[0])?.value;
    }
    if (isTickable(control)) return control.defaultChecked ? control.value : "";
    return control.defaultValue;
  };
  return field.map(saved).join("");
}

/**
 * @param {Control[]} field
 * @param {string} value
 */
function setValue(field, value) {
  for (const control of field) {
    if (isTickable(control)) control.checked = control.value === value;
    else control.value = value;
  }
}

/** @param {HTMLFormElement} form */
function store(form) {
  const name = nameOf(form);
  const draft = read(name);
  // A form that came back with errors shows what was typed, so only its draft knows what is saved.
  const earlier = names.has(form) ? {} : draft?.edits;
  if (!earlier) return;
  /** @type {Edits} */
  const edits = {};
  for (const [key, field] of fieldsOf(form)) {
    const [from, to] = [earlier[key]?.from ?? savedValueOf(field), valueOf(field)];
    const isPrivate = ["text", "textarea"].includes(field[0].type) && LOOKS_PRIVATE.test(from + to);
    if (from !== to && !isPrivate) edits[key] = { from, to };
  }
  write(name, Object.keys(edits).length ? { ...draft, at: Date.now(), edits } : null);
}

/** @param {HTMLFormElement} form */
function restore(form) {
  const edits = read(nameOf(form))?.edits ?? {};
  const overtaken = [];
  let restored = false;
  for (const [key, field] of fieldsOf(form)) {
    const [edit, saved] = [edits[key], savedValueOf(field)];
    if (!edit || edit.to === saved) continue;
    setValue(field, edit.from === saved ? edit.to : saved);
    // A choice that is no longer offered cannot be put back either.
    if (valueOf(field) === edit.to) restored = true;
    else {
      setValue(field, saved);
      overtaken.push(`“${labelOf(field[0])}”`);
    }
  }
  store(form);
  if (overtaken.length) {
    const text = `${overtaken.join(", ")} changed while you were away, so yours was not put back.`;
    form.before(h("p", { class: "notice warning", role: "status" }, text));
  }
  if (restored) announceRestored(form);
}

/** @param {Control} control */
const labelOf = (control) =>
  (
    control.closest("fieldset")?.querySelector("legend") ?? control.labels?.[0]
  )?.textContent?.trim() ?? control.getAttribute("aria-label");

/** @param {HTMLFormElement} form */
function announceRestored(form) {
  const discard = () => {
    form.reset();
    forgetDrafts(form);
    location.reload();
  };
  const text = h("p", { class: "grow" }, "What you had typed or ticked here is back.");
  const control = button("Discard it", discard, { class: "chip" });
  form.before(h("div", { class: "notice warning row", role: "status" }, text, control));
  form.closest("details")?.setAttribute("open", "");
  // Whatever is drawn from the form's values is drawn again.
  form.dispatchEvent(new Event("input"));
}

// A browser may forbid storage, or it may be full. Forms then work without drafts.

function storedNames() {
  try {
    return Object.keys(sessionStorage).filter((name) => name.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/**
 * @param {string} name
 * @returns {Draft | null}
 */
function read(name) {
  try {
    return JSON.parse(sessionStorage.getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {Draft | null} draft
 */
function write(name, draft) {
  try {
    if (draft) sessionStorage.setItem(name, JSON.stringify(draft));
    else sessionStorage.removeItem(name);
  } catch {
    // The form itself still holds it.
  }
}
