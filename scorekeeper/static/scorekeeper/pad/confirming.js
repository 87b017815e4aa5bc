// Saying in words what a save will do, where it is hard to take back.

import { ask, button, h, number } from "../dom.js";
import { callApi } from "../network.js";
import { apart, endingInWords, resultInWords } from "./words.js";

export const confirmEnding = (game, sheet) =>
  ask(resultInWords(game, sheet), (close) => [
    h("p", {}, `This hand ends the game. ${endingInWords(sheet)} Is that right?`),
    button("Yes, that is the result", () => close(true), { class: "button primary" }),
    button("No, go back", () => close()),
  ]);

// Resolves with the reason given, or with undefined if the change is called off.
export async function confirmChange(pad, title, after, { method, path, body }) {
  const { game, sheet, outbox } = pad;
  const headers = { "If-Match": outbox.saved.etag };
  const rehearse = pad.inEvent && outbox.link === "online" && !pad.unsent.size;
  const answer =
    rehearse && (await callApi(method, `games/${game.id}/${path}?dry_run=true`, body, headers));
  const effects = answer?.data?.effects?.slice(1) ?? [];
  const reason = h("input", { type: "text", maxlength: 200 });
  return ask(title, (close) => [
    h("p", {}, whatMoves(game, sheet, after)),
    effects.length > 0 &&
      h(
        "ul",
        { class: "effects" },
        effects.map((effect) => h("li", {}, effect)),
      ),
    pad.inEvent && h("label", { class: "field" }, h("span", {}, "Reason, for the history"), reason),
    button("Yes, change it", () => close(reason.value), { class: "button primary" }),
    button("No, go back", () => close()),
  ]);
}

export const lastCounted = (sheet) => sheet.hands.findLast((row) => row.counted)?.number;

function whatMoves(game, before, after) {
  const totals = game.sides
    .map(({ name }, side) => `${apart(name)} ${number(after.scores[side])}`)
    .join(", ");
  if (after.winner === null)
    return before.winner === null
      ? `The totals become ${totals}.`
      : `The game is no longer over: ${totals}.`;
  const moved = before.winner === null || lastCounted(before) !== lastCounted(after);
  const later =
    lastCounted(after) < after.hands.length ? " Later hands stay on the sheet, not counted." : "";
  return `${moved ? `The game now ends at hand ${lastCounted(after)}. ` : ""}${resultInWords(game, after)}.${later}`;
}
