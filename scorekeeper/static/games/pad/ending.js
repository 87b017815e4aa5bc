// A game that is over: who won, how the race went, and the opponents' say.

import { ask, button, h, number } from "../../web/dom.js";
import { agreeing } from "./agreeing.js";
import { isScored } from "./hand.js";
import { stepButton } from "./step-button.js";
import { endingInWords, resultInWords } from "./words.js";

export function endingPanel(pad) {
  const { game, sheet, unsent } = pad;
  const waiting = game.awaits_confirmation && !unsent.size;
  const losers = sheet.drawn ? "the other side" : game.sides[sheet.winner === 0 ? 1 : 0].name;
  const bySides = pad.isTable && Boolean(game.to_confirm);
  const settled = game.disputed ? "Disputed" : waiting ? "Waiting for confirmation" : "Game over";
  return [
    h("p", { class: "eyebrow" }, unsent.size ? "Game over · not sent yet" : settled),
    h("h2", { class: "verdict" }, resultInWords(game, sheet)),
    h("p", { class: "muted" }, endingInWords(sheet)),
    game.disputed &&
      h("p", { class: "notice warning" }, "This result is disputed, so the desk decides."),
    waiting && pad.mayWrite && bySides && agreeing(pad),
    waiting &&
      pad.mayWrite &&
      !bySides &&
      !(game.disputed && pad.isTable) && [
        pad.isTable &&
          h("p", {}, `Pass the phone to ${losers}, or let them scan the table’s card.`),
        button(
          pad.isTable ? `We are ${losers}, and we agree` : "Confirm this result",
          () => pad.confirm(),
          { class: "button primary" },
        ),
        pad.isTable && button("Dispute it", () => pad.callDirector("dispute")),
      ],
    pad.mayWrite && correctButton(pad),
    sheet.ended_by !== "totals" && raceChart(game, sheet),
    pad.mayWrite &&
      pad.declared &&
      button("Take back this result", () => pad.takeBackResult(), { class: "button quiet" }),
    h("div", { class: "row fill steps" }, stepButton(pad, "undo"), stepButton(pad, "redo")),
  ];
}

function correctButton(pad) {
  const { href } = document.getElementById("final-score");
  if (pad.declared) return h("a", { class: "button", href }, "Correct the result");
  const choose = async () => {
    const rows = pad.sheet.hands.filter(isScored).reverse();
    const chosen = await ask("What was wrong?", (close) => [
      h("a", { class: "button", href }, "Type the right final score"),
      rows.map((row) =>
        h(
          "button",
          { type: "button", class: "button", onclick: () => close(row.number) },
          `Correct hand ${row.number} `,
          h("small", {}, row.misdeal ? "A misdeal" : row.scores.map(number).join(" to ")),
        ),
      ),
      button("Cancel", () => close(), { class: "button quiet" }),
    ]);
    if (chosen) pad.correct(chosen);
  };
  return button("Correct the result", choose);
}

function raceChart(game, sheet) {
  const played = sheet.hands.filter((row) => row.tricks && row.counted);
  if (!played.length) return null;
  const steps = [game.start.scores ?? game.sides.map(() => 0), ...played.map((row) => row.scores)];
  const high = Math.max(1, ...steps.flat());
  const low = Math.min(0, ...steps.flat());
  const x = (step) => 40 + (step * 270) / played.length;
  const y = (score) => 10 + ((high - score) * 130) / (high - low);
  const rule = (score) => [
    h("line", { x1: 40, x2: 310, y1: y(score), y2: y(score) }),
    h("text", { x: 34, y: y(score) + 4, "text-anchor": "end" }, number(score)),
  ];
  const race = (_, side) => [
    h("polyline", {
      class: `side-${side}`,
      points: steps.map((scores, step) => `${x(step)},${y(scores[side])}`).join(" "),
    }),
    h("circle", {
      class: `side-${side}`,
      r: 4,
      cx: x(played.length),
      cy: y(steps[played.length][side]),
    }),
  ];
  return h(
    "figure",
    { class: "chart" },
    h(
      "svg",
      { viewBox: "0 0 320 150", role: "img", "aria-label": "The scores after each hand" },
      rule(0),
      rule(Math.min(game.rules.target ?? high, high)),
      game.sides.map(race),
    ),
    h(
      "figcaption",
      {},
      game.sides.map(({ name }, side) =>
        h("span", { class: `legend side-${side}` }, h("bdi", {}, name)),
      ),
    ),
  );
}
