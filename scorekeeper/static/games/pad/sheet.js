// The totals, and the sheet of hands that explains them.

import { ask, button, counted, h, number, signed } from "../../web/dom.js";
import { sideInWords } from "./hand.js";
import { playerLabels, sideLabels } from "./names.js";
import { dangers } from "./words.js";

// The most letters that wrap into three lines across half of a narrow phone.
const ROOM_FOR_A_TEAM = 40;

export function scoreboard(pad) {
  const { game, sheet } = pad;
  const last = sheet.hands.filter((row) => row.tricks && row.counted).pop();
  return game.sides.map(({ name, players }, side) => {
    const playing = sheet.ended_by === null;
    const named = players.filter(Boolean).join(" & ");
    const short = playerLabels(game)
      [side].filter((_, player) => players[player])
      .join(" & ");
    const team =
      game.sides.length === 2 && name.length <= ROOM_FOR_A_TEAM ? name : sideLabels(game)[side];
    // A team with no name of its own is named for its players, as far as there is room.
    const ownName = players.length < 2 || !named.startsWith(name) || name === players[0];
    return h(
      "button",
      {
        type: "button",
        class: `total side-${side}`,
        "data-key": `total ${side}`,
        disabled: !last,
        onclick: () => explain(pad, last),
      },
      h(
        "span",
        { class: "total-part" },
        h("span", { class: "total-name", dir: "auto" }, ownName ? team : short),
        ownName && named !== name && h("span", { class: "total-players", dir: "auto" }, short),
      ),
      h("span", { class: "total-score" }, number(sheet.scores[side])),
      h(
        "span",
        { class: "total-part" },
        sheet.winner === side && h("span", { class: "badge gold" }, "Winner"),
        playing &&
          game.rules.bag_limit &&
          h("span", { class: "total-bags" }, counted(sheet.bags[side], "bag")),
        playing &&
          dangers(game.rules, sheet.tallies[side]).map((text) =>
            h("span", { class: "badge gold" }, text),
          ),
      ),
    );
  });
}

export function handsTable(pad) {
  const { game, sheet, unsent } = pad;
  if (!sheet.hands.length && !game.start.scores) return [];
  const head = sideLabels(game).map((name) => h("th", { scope: "col", dir: "auto" }, name));
  const start = game.start.scores?.map((score) => h("td", {}, h("strong", {}, number(score))));
  return [
    h("h2", {}, "Score sheet"),
    h(
      "table",
      { class: `hands hands-${game.sides.length}` },
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Hand"), head)),
      h(
        "tbody",
        {},
        sheet.hands.map((row) => handRow(pad, row, unsent.has(row.number))).reverse(),
        start && h("tr", {}, h("th", { scope: "row" }, "Start"), start),
      ),
    ),
    sheet.warnings.map(({ hand, message }) =>
      h("p", { class: "notice warning" }, `Hand ${hand}: ${message}`),
    ),
  ];
}

function handRow(pad, row, unsent) {
  const cells = row.misdeal
    ? h("td", { colspan: row.scores.length, class: "muted" }, "Misdeal")
    : row.scores.map((score, side) =>
        h(
          "td",
          {},
          row.tricks &&
            row.counted && [
              h("strong", {}, number(score)),
              h("span", { class: row.points[side] < 0 ? "down" : "up" }, signed(row.points[side])),
            ],
          h("small", {}, sideInWords(row, side)),
          row.lines[side]
            .filter(({ kind }) => ["renege", "ruling", "bag_penalty", "boston"].includes(kind))
            .map(({ text }) => h("small", { class: "down" }, text)),
        ),
      );
  const open = h(
    "button",
    {
      type: "button",
      class: "hand-number",
      "data-key": `hand ${row.number}`,
      "aria-label": `Hand ${row.number}: details`,
    },
    row.number,
  );
  const note = unsent ? "not sent yet" : !row.counted && "not counted";
  return h(
    "tr",
    { onclick: () => explain(pad, row) },
    h("th", { scope: "row" }, open, note && h("small", {}, note)),
    cells,
  );
}

async function explain(pad, row) {
  const { game } = pad;
  const line = (text, points, kind) =>
    h("li", { class: kind }, h("span", {}, text), h("span", {}, points));
  const side = ({ name }, index) =>
    h(
      "div",
      { class: `explained side-${index}` },
      h("h3", { dir: "auto" }, name),
      h(
        "ul",
        { class: "lines" },
        row.lines[index].map(({ text, points }) => line(text, points ? signed(points) : "")),
        row.lines[index].length
          ? line("Total so far", number(row.scores[index]), "sum")
          : line(sideInWords(row, index), ""),
      ),
    );
  const correctable = pad.mayWrite && (row.tricks || row.misdeal);
  const correct = await ask(`Hand ${row.number}`, (close) => [
    row.misdeal ? h("p", {}, "A misdeal: no score.") : game.sides.map(side),
    row.time_called && h("p", {}, "Time was called during this hand."),
    correctable && button("Correct this hand", () => close(true)),
    button("Close", () => close(), { class: "button quiet" }),
  ]);
  if (correct) pad.correct(row.number);
}
