// The door's search. It runs on the phone, so that it keeps up with typing on any Wi-Fi.

import { plain } from "../web/names.js";

const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
const rows = /** @type {HTMLElement} */ (document.getElementById("rows"));
const nobody = /** @type {HTMLElement} */ (document.getElementById("nobody"));

function showMatches() {
  const words = plain(search.value).split(" ");
  const listed = [...rows.querySelectorAll("li")];
  for (const row of listed) {
    const names = plain(row.dataset.names ?? "");
    row.hidden = !words.every((word) => names.includes(word));
  }
  nobody.hidden = !listed.length || listed.some((row) => !row.hidden);
}

search.addEventListener("input", showMatches);
// The list is replaced whenever another phone takes a fee.
new MutationObserver(showMatches).observe(rows, { childList: true });
showMatches();
