// The break and the announcement, on a page whose own poll brings them.

import { tick } from "../web/live.js";

/** @type {string | undefined} */
let shown;

/** @param {string} [html] What floor/_notices.html gave. */
export function showNotices(html) {
  const place = document.getElementById("notices");
  if (!place || html === undefined || html === shown) return;
  place.innerHTML = shown = html;
  tick();
}
