// Building elements. Text is always added as text, never as markup.

import { showDialog } from "./dialog.js";

const SVG_TAGS = new Set(["svg", "path", "polyline", "line", "circle", "text"]);

export function h(tag, attributes = {}, ...children) {
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...shown(children));
  return element;
}

export const button = (label, onclick, attributes = {}) =>
  h(
    "button",
    { type: "button", class: "button", "data-key": label, ...attributes, onclick },
    label,
  );

// Redrawing would drop the keyboard's place, so it is found again by `data-key`.
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement.dataset.key;
  element.replaceChildren(...shown(children));
  if (!focused) return;
  const usable = [...element.querySelectorAll("[data-key]:not(:disabled)")];
  (usable.find((each) => each.dataset.key === focused) ?? usable[0])?.focus({
    preventScroll: true,
  });
}

// Resolves with what `build` passes to `close`, or with undefined if it is dismissed.
export function ask(title, build) {
  return new Promise((resolve) => {
    const close = (answer) => {
      resolve(answer);
      takeDown();
    };
    const heading = h("h2", { id: "dialog-title", tabindex: "-1" }, title);
    const takeDown = showDialog(
      heading,
      h("div", { class: "stack" }, heading, build(close)),
      close,
    );
  });
}

export const number = (points) => String(points).replace("-", "−");
export const signed = (points) => (points > 0 ? `+${points}` : number(points));
export const counted = (count, noun) => `${count} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;

export function onAClock(seconds) {
  const two = (count) => String(count % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}

// A closed isolate stays: it is how a sentence holds a right-to-left name.
const LOOSE_CONTROLS = /(\u2068[^\u202a-\u202e\u2066-\u2069]*\u2069)|[\u202a-\u202e\u2066-\u2069]/g;
const shown = (children) =>
  children
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => (typeof child === "string" ? child.replace(LOOSE_CONTROLS, "$1") : child));
