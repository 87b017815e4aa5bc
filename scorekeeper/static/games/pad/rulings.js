// Reneges, rulings, and the other things that can happen to a hand.

import { ask, button, counted, h, signed } from "../../web/dom.js";
import { layout } from "../../rulebook/rules/index.js";
import { wantsTeams } from "./draft.js";
import { isNil } from "./hand.js";
import { sideLabels } from "./names.js";
import { isTooEarlyToEnd, playerName, rulingInWords, rulingName } from "./words.js";

const usualPenalties = (rules) => [
  { name: "False accusation", tricks: -rules.renege_tricks },
  { name: "Table talk", points: -30 },
];

export function rulingChips(pad) {
  const { draft, game } = pad;
  const removable = (list) =>
    draft[list].map((ruling, index) => {
      const text = `${sideLabels(game)[ruling.side]}: ${rulingInWords(game, ruling)}`;
      const remove = () =>
        pad.rule(`removing ${rulingName(ruling)}`, () => draft[list].splice(index, 1));
      return button(`${text} ✕`, remove, { class: "chip ruling", "aria-label": `Remove ${text}` });
    });
  return [
    removable("reneges"),
    removable("adjustments"),
    draft.phase === "tricks" && button("Renege or ruling", () => askRuling(pad), { class: "chip" }),
    layout(game.rules).partners > 1 &&
      draft.phase === "bids" &&
      draft.bids.some((bids) => !bids.some(isNil)) &&
      button(wantsTeams(draft) ? "Bid by team" : "Bid by player", () => pad.switchBidding(), {
        class: "chip",
      }),
    button("Misdeal or other", () => askOther(pad), { class: "chip" }),
  ];
}

async function askRuling(pad) {
  const { draft, game } = pad;
  const { rules } = pad.sheet;
  const penalties = rules.penalties.length ? rules.penalties : usualPenalties(rules);
  const amount = ({ points, tricks }) =>
    points
      ? signed(points)
      : `${tricks > 0 ? "+" : "−"}${counted(Math.abs(tricks), rules.trick_word.slice(0, -1))}`;
  const chosen = await ask("Who is penalised?", (close) => [
    game.sides.map(({ name }, side) => {
      const bids = draft.bids?.[side] ?? [];
      const reneges =
        bids.length > 1 && bids.some(isNil)
          ? bids.map((_, player) =>
              button(`Renege by ${playerName(game, { side, player })}`, () =>
                close(["reneges", { side, player }]),
              ),
            )
          : button("Renege", () => close(["reneges", { side }]));
      const fixed = ({ name: reason, ...cost }) =>
        button(`${reason} (${amount(cost)})`, () =>
          close(["adjustments", { side, reason, ...cost }]),
        );
      return h(
        "div",
        { class: `choices side-${side}`, role: "group", "aria-label": name },
        h("h3", { dir: "auto" }, name),
        reneges,
        penalties.map(fixed),
        button("Something else…", () => close(["custom", side])),
      );
    }),
    button("Cancel", () => close(), { class: "button quiet" }),
  ]);
  if (!chosen) return;
  const [list, ruling] =
    chosen[0] === "custom" ? ["adjustments", await askCustom(game, chosen[1])] : chosen;
  if (!ruling) return;
  if (pad.draft?.number !== draft.number || pad.draft.phase !== "tricks")
    return pad.say(`Another phone changed hand ${draft.number}, so the ruling was not added.`);
  pad.rule(rulingName(ruling), () => pad.draft[list].push(ruling));
}

function askCustom(game, side) {
  const word = game.rules.trick_word;
  const field = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);
  const kinds = {
    "-points": "Take off points",
    "+points": "Add points",
    "-tricks": `Take off ${word}`,
    "+tricks": `Add ${word}`,
  };
  const amount = h("input", {
    type: "number",
    inputmode: "numeric",
    min: 1,
    max: 100000,
    required: true,
  });
  const limit = () =>
    (amount.max = kind.value.endsWith("tricks") ? game.rules.tricks_per_hand : 100000);
  const kind = h(
    "select",
    { onchange: limit },
    Object.entries(kinds).map(([value, text]) => h("option", { value }, text)),
  );
  const reason = h("input", { type: "text", maxlength: 200, required: true });
  return ask(`A ruling for ${game.sides[side].name}`, (close) => {
    const onsubmit = (event) => {
      event.preventDefault();
      close({
        side,
        reason: reason.value.trim(),
        [kind.value.slice(1)]: Number(kind.value[0] + amount.value),
      });
    };
    return h(
      "form",
      { class: "stack", onsubmit },
      field("Ruling", kind),
      field("How many", amount),
      field("Reason", reason),
      h("button", { class: "button primary" }, "Add the ruling"),
      button("Cancel", () => close(), { class: "button quiet" }),
    );
  });
}

async function askOther(pad) {
  const { draft, game } = pad;
  const when = game.rules.misdeal_when;
  const question = () =>
    ask(`Hand ${draft.number}`, (close) => [
      button("Misdeal: deal again", () => close(() => pad.saveHand({ misdeal: true }))),
      when && h("p", { class: "muted" }, `A player may call one with: ${when}`),
      !draft.time_called &&
        button(
          isTooEarlyToEnd(pad.sheetBefore(draft.number))
            ? "Time is called"
            : "Time is called: last hand",
          () => close(() => pad.rule("calling time", () => (pad.draft.time_called = true))),
        ),
      draft.phase === "bids" &&
        !draft.override &&
        button("Allow any bid this hand", () =>
          close(() => pad.act("allowing any bid", () => (pad.draft.override = true))),
        ),
      button("Cancel", () => close(), { class: "button quiet" }),
    ]);
  const action = await pad.ifUnchanged(question);
  action?.();
}
