// Saying in words what a save will do, where it is hard to take back.

import { ask, button, h, number } from "../../web/dom.js";
import { callApi } from "../../web/network.js";
import { apart, endingInWords, resultInWords } from "./words.js";

// The answer to a question whose preview no longer holds.
export const STALE = Symbol("stale");

export const confirmEnding = (game, sheet) =>
  ask(resultInWords(game, sheet), (close) => [
    h("p", {}, `This hand ends the game. ${endingInWords(sheet)} Is that right?`),
    button("Yes, that is the result", () => close({}), { class: "button primary" }),
    button("No, go back", () => close()),
  ]);

// Resolves with how to send the change, or with undefined if it is called off.
export async function confirmChange(pad, title, after, { method, path, body }) {
  const { game, sheet, outbox } = pad;
  const { etag } = outbox.saved;
  const rehearse = () =>
    callApi(method, `games/${game.id}/${path}?dry_run=true`, body, { "If-Match": etag });
  const answer = pad.inEvent && outbox.link === "online" && !pad.unsent.size && (await rehearse());
  if (answer?.status === 412) return STALE;
  const effects = answer?.data?.effects?.slice(1) ?? [];
  const reason = h("input", { type: "text", maxlength: 200 });
  const sure = await ask(title, (close) => [
    h("p", {}, whatMoves(game, sheet, after)),
    effects.length > 0 &&
      h(
        "ul",
        { class: "effects" },
        effects.map((effect) => h("li", {}, effect)),
      ),
    pad.inEvent && h("label", { class: "field" }, h("span", {}, "Reason, for the history"), reason),
    button("Yes, change it", () => close(true), { class: "button primary" }),
    button("No, go back", () => close()),
  ]);
  if (!sure) return undefined;
  if (!answer?.data?.effects) return { reason: reason.value };
  // The rest of the event can move on while this game stays as it was.
  const again = await rehearse();
  if (again && String(again.data.effects) !== String(answer.data.effects)) return STALE;
  return { reason: reason.value, etag, previewed: true, effects };
}

export const lastCounted = (sheet) => sheet.hands.filter((row) => row.counted).pop()?.number;

function whatMoves(game, before, after) {
  const totals = game.sides
    .map(({ name }, side) => `${apart(name)} ${number(after.scores[side])}`)
    .join(", ");
  if (after.ended_by === null)
    return before.ended_by === null
      ? `The totals become ${totals}.`
      : `The game is no longer over: ${totals}.`;
  const moved = before.ended_by === null || lastCounted(before) !== lastCounted(after);
  const later =
    lastCounted(after) < after.hands.length ? " Later hands stay on the sheet, not counted." : "";
  return `${moved ? `The game now ends at hand ${lastCounted(after)}. ` : ""}${resultInWords(game, after)}.${later}`;
}
