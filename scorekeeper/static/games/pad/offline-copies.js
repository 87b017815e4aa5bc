// Lets the pad come back from the browser's cache, since plain HTTP has no service worker.
// The server's half is games/views/offline_copies.py.

import { h } from "../../web/dom.js";
import { parsePage, refusalIn } from "../../web/forms/pages.js";
import { request } from "../../web/network.js";
import { keep } from "../../web/storage.js";

/**
 * Reloads this page, which may have come from the cache, if the server would now send another.
 * @param {string} edition
 */
export async function reloadIfOutdated(edition) {
  // A reload would cancel a visit to another page that slow Wi-Fi has not yet brought.
  let isLeaving = false;
  addEventListener("beforeunload", () => (isLeaving = true));
  // Under its own address, the answer would take the kept page's place.
  const answer = await request(`${location.pathname}?check`);
  if (!answer || isLeaving) return;
  const current = answer.headers.get("Edition");
  // The site's own words tell a game that is gone from a Wi-Fi sign-in page.
  const isGone = answer.status === 404 && refusalIn(parsePage(answer.text));
  if (isGone || (current && current !== edition)) location.reload();
}

/**
 * Makes a second scan of the table's card lead to this pad when there is no connection.
 * @param {string} card The card's address.
 */
export async function keepCardCopy(card) {
  keep("last-pad", location.pathname);
  // For a later visit, Chromium and Firefox use what a script fetched, and WebKit what a frame did.
  if (!(await request(card, { cache: "default" }))) return;
  const frame = h("iframe", { src: card, hidden: true, onload: () => frame.remove() });
  document.body.append(frame);
}

/**
 * Has the browser ask before a reload that could not bring the page back. An iPhone never asks.
 * @param {() => boolean} isOffline
 */
export function askBeforeReloading(isOffline) {
  if (isSecureContext) return;
  addEventListener("beforeunload", (event) => isOffline() && event.preventDefault());
}
