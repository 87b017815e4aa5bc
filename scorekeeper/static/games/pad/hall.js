// What the desk tells a table: an announcement, a break, and how long it has to begin.

import { button, h } from "../../web/dom.js";
import { timer } from "../../web/live.js";

/**
 * @typedef {object} HallGame
 * @property {string | null} announcement
 * @property {string | null} resumes_at
 * @property {string | null} no_show_at
 * @property {string} status
 */

/** @param {{game: HallGame, mayWrite: boolean, hasBegun: boolean, begin: () => void}} pad */
export function hallNotices(pad) {
  const { announcement, resumes_at, no_show_at, status } = pad.game;
  return [
    announcement &&
      h(
        "p",
        { class: "notice announcement" },
        h("b", { class: "badge gold" }, "From the desk"),
        " ",
        h("bdi", {}, announcement),
      ),
    resumes_at &&
      h(
        "p",
        { class: "notice warning on-break" },
        h("strong", {}, `Break: play resumes at ${timeOfDay(resumes_at)}`),
        status === "playing" && h("span", {}, "This game can go on."),
      ),
    no_show_at &&
      !pad.hasBegun &&
      h(
        "div",
        { class: "notice warning row countdown" },
        h("p", { class: "grow" }, "Waiting for the players: ", timer(no_show_at)),
        pad.mayWrite && button("We are all here", () => pad.begin()),
      ),
  ];
}

/** @param {string} moment */
const timeOfDay = (moment) =>
  new Date(moment).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
