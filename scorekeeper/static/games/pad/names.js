// Names that are short enough for a phone, and that never read alike.

import { layout } from "../../rulebook/rules/index.js";

const SHORT = 20;
// The longest word that fits in a quarter of a narrow phone.
const NARROW_WORD = 7;

/**
 * Each long name keeps its opening, and the words that tell it from the others.
 * @param {string[]} names
 * @returns {string[]}
 */
export function shortened(names) {
  const split = names.map((name) => name.split(" "));
  const short = split.map((words, index) => {
    if (names[index].length <= SHORT) return names[index];
    const kept = new Set([
      0,
      ...split.map((other) => words.findIndex((word, at) => word !== other[at])),
    ]);
    const written = () =>
      words
        .map((word, at) => (kept.has(at) ? word : kept.has(at - 1) ? "…" : ""))
        .filter(Boolean)
        .join(" ");
    for (let at = 1; at < words.length && written().length + words[at].length < SHORT; at++)
      kept.add(at);
    return written();
  });
  return new Set(short).size === new Set(names).size ? short : names;
}

/**
 * The sides' short names.
 * @param {any} game
 */
export const sideLabels = (game) =>
  shortened(game.sides.map((/** @type {any} */ { name }) => name));

/**
 * The players' short names, by side. Those with none are numbered within their team.
 * @param {any} game
 * @returns {string[][]}
 */
export function playerLabels(game) {
  const teams = sideLabels(game);
  if (layout(game.rules).partners === 1) return teams.map((team) => [team]);
  /** @type {string[]} */
  const given = game.sides.flatMap((/** @type {any} */ { players }) =>
    [0, 1].map((player) => players[player] ?? ""),
  );
  const short = shortened(given);
  return teams.map((team, side) =>
    [0, 1].map((player) => {
      const name = short[2 * side + player];
      const seat = `${team} ${/\d$/.test(team) ? `no.\u00a0${player + 1}` : player + 1}`;
      if (!name) return seat;
      return short.indexOf(name) === short.lastIndexOf(name) ? name : `${name} (${seat})`;
    }),
  );
}

/**
 * Whether any of `labels` is too long for four to stand side by side.
 * @param {string[]} labels
 */
export const needRoom = (labels) =>
  labels.some(
    (label) =>
      label.length > 2 * NARROW_WORD || label.split(" ").some((word) => word.length > NARROW_WORD),
  );
