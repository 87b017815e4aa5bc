// Shows the page that a form got back: itself with errors, a question, or something just made.

import { h } from "../dom.js";

/** @typedef {{ title: string, nodes: ChildNode[] }} Shown */

// The steps of a form that Back and Forward move between, by their number in the tab's history.
/** @type {Map<number, Shown>} */
const steps = new Map();
const currentStep = () => history.state?.step ?? 0;
let step = currentStep();
let pagesShown = 0;

/** @param {string} html */
export const parsePage = (html) => new DOMParser().parseFromString(html, "text/html");

/**
 * The message of one of the site's error pages. Any other page has none.
 * @param {Document} page
 */
export const refusalIn = (page) => page.querySelector("[data-refusal]")?.textContent;

/**
 * A link that signs in on another tab, so that this one keeps what it shows.
 * @param {string} [className]
 */
export const signInLink = (className) =>
  h("a", { class: className, href: "/sign-in/", target: "_blank" }, "Sign in");

/**
 * Puts `page` in this one's place, and fires "pageshown" on the document.
 * The address stays, so a reload opens the form again and sends nothing.
 * @param {Document} page
 * @param {string} url Where the page came from, and so where its forms go.
 * @param {boolean} isNextStep Whether Back should return to the form.
 */
export function showPage(page, url, isNextStep) {
  for (const form of page.querySelectorAll("form:not([action])")) form.setAttribute("action", url);
  for (const sheet of page.querySelectorAll("link[rel=stylesheet]")) {
    const href = CSS.escape(sheet.getAttribute("href") ?? "");
    if (!document.querySelector(`link[href="${href}"]`)) document.head.append(sheet);
  }
  if (isNextStep) {
    steps.set(step, onScreen());
    step += 1;
    history.pushState({ step }, "");
  }
  display({ title: page.title, nodes: [...page.body.childNodes] });
  /** @type {HTMLElement | null} */ (document.querySelector("[autofocus]"))?.focus();

  // A module runs once for each address, so the page's own get a new one.
  pagesShown += 1;
  const scripts = [...page.querySelectorAll("script[src]:not([src$='/site.js'])")];
  const running = scripts.map((script) => import(`${script.getAttribute("src")}#${pagesShown}`));
  Promise.allSettled(running).then(() => document.dispatchEvent(new Event("pageshown")));
}

/** @returns {Shown} */
const onScreen = () => ({ title: document.title, nodes: [...document.body.childNodes] });

/** @param {Shown} shown */
function display({ title, nodes }) {
  document.title = title;
  document.body.replaceChildren(...nodes);
  scrollTo(0, 0);
  // A screen reader starts again from the heading, as on any new page.
  const heading = document.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}

addEventListener("popstate", () => {
  const wanted = steps.get(currentStep());
  // A link within the page also makes an entry in the history, with no step of its own.
  if (!wanted || currentStep() === step || (location.hash && !history.state)) return;
  steps.set(step, onScreen());
  step = currentStep();
  display(wanted);
});
