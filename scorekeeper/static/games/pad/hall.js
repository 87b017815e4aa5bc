// What the desk tells a table: an announcement, a break, and how long it has to begin.

import { button, h } from "../../web/dom.js";
import { timer } from "../../web/live.js";
import { keep, recall } from "../../web/storage.js";

/**
 * @typedef {object} HallGame
 * @property {string} id
 * @property {string | null} announcement
 * @property {string | null} resumes_at
 * @property {string | null} no_show_at
 * @property {string} status
 *
 * @typedef {object} HallPad
 * @property {HallGame} game
 * @property {boolean} mayWrite
 * @property {boolean} hasBegun
 * @property {() => void} begin
 * @property {() => void} refresh
 */

/** @param {HallPad} pad */
export function hallNotices(pad) {
  const { resumes_at, status } = pad.game;
  return [
    announcementNotice(pad),
    resumes_at &&
      h(
        "p",
        { class: "notice warning on-break" },
        h("strong", {}, `Break: play resumes at ${timeOfDay(resumes_at)}`),
        status === "playing" && h("span", {}, "This game can go on."),
      ),
  ];
}

/**
 * It can be put away, since it pushes the keypad down a small screen.
 * @param {HallPad} pad
 */
function announcementNotice(pad) {
  const { id, announcement } = pad.game;
  const seen = `${id} ${announcement}`;
  if (!announcement || recall("announcement") === seen) return null;
  const putAway = () => {
    keep("announcement", seen);
    pad.refresh();
  };
  return h(
    "div",
    { class: "notice announcement stack tight" },
    h("p", {}, h("b", { class: "badge gold" }, "From the desk"), " ", h("bdi", {}, announcement)),
    pad.mayWrite && button("Got it", putAway),
  );
}

/**
 * It goes under the keypad, which must not move when the first bid ends the countdown.
 * @param {HallPad} pad
 */
export function countdown(pad) {
  const { no_show_at } = pad.game;
  if (!no_show_at || pad.hasBegun) return null;
  return h(
    "div",
    { class: "notice warning stack tight" },
    h("p", {}, "Waiting for the players: ", timer(no_show_at)),
    pad.mayWrite && button("We are all here", () => pad.begin()),
  );
}

/** @param {string} moment */
const timeOfDay = (moment) =>
  new Date(moment).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
