// The page of an entry's own link listens for the entry's call.

import { heard, isListening, listenWith } from "../push/tell-me.js";
import { poll } from "../web/live.js";

const page = /** @type {HTMLElement} */ (document.querySelector("main"));
let entry = "";
// The address that the hall shares, which costs the server far less than this link's own.
let shared = "";

/** @param {string} text */
function onChange(text) {
  const answer = JSON.parse(text);
  if (answer.entry) ({ entry, shared } = answer);
  // A single who is given a partner becomes another entry, which only the link can find.
  if (!answer[entry]) shared = "";
  heard(entry, answer[entry] ?? {});
}

const wanted = () => page.isConnected && (!entry || isListening());
const address = () => wanted() && (shared || `${location.pathname}place/`);
listenWith(poll(address, { withCookies: false, onChange }));
