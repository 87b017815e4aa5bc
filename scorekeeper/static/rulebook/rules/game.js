// A sheet and a hand give a new sheet.

import { brokenRestrictions } from "./bidding.js";
import { holding, judge } from "./ending.js";
import { contractOf, handAsJson, readHand, renegesOf, sum } from "./hand.js";
import { completeRules, sidesOf, tricksInWords } from "./options.js";
import { scoreSide } from "./scoring.js";

/**
 * The sheet as the API gives it, plus `rules`, `tallies`, `handsPlayed` and `timeCalled`.
 * A hand past the end of the game, or in breach of a bidding restriction, earns a warning.
 */
export function replay(rules, start, hands) {
  return hands.reduce(replayHand, blankSheet(completeRules(rules), start));
}

function blankSheet(rules, start) {
  const tallies = sidesOf(rules).map((side) => ({
    score: start?.scores?.[side] ?? 0,
    bags: start?.bags?.[side] ?? 0,
    sets: 0,
    setsInARow: 0,
    allBags: start?.bags?.[side] ?? 0,
    reneges: 0,
    outFor: [],
  }));
  const sheet = {
    winner: null,
    drawn: false,

    ended_by: null,
    hands: [],
    warnings: [],
  };
  return withTallies({ ...sheet, rules, handsPlayed: 0, timeCalled: false }, tallies);
}

function replayHand(sheet, given) {
  const hand = readHand(sheet.rules, given);
  const number = sheet.hands.length + 1;
  if (sheet.ended_by) {
    const message = "The game had ended, so this hand is not counted.";
    return warn(addRow(sheet, hand, { counted: false }), number, "not_counted", [message]);
  }
  const broken = hand.override ? [] : brokenRestrictions(sheet, given);
  const warned = warn(sheet, number, "overbid", overbids(sheet.rules, hand));
  return warn(add(warned, hand), number, "restriction", broken);
}

function overbids(rules, hand) {
  const all = tricksInWords(rules, rules.tricks_per_hand);
  return sidesOf(rules)
    .map((side) => contractOf(hand, side) ?? 0)
    .filter((contract) => contract > rules.tricks_per_hand)
    .map((bid) => `A side bid ${bid} of ${all}: a sure set.`);
}

function add(before, hand) {
  const sheet = { ...before, timeCalled: before.timeCalled || hand.time_called };
  if (!hand.tricks.length) return addRow(sheet, hand);

  const scores = sheet.bags.map((bags, side) => scoreSide(sheet.rules, hand, side, bags));
  const tallies = scores.map((score, side) => tally(sheet, hand, side, score));
  const scored = withTallies({ ...sheet, handsPlayed: sheet.handsPlayed + 1 }, tallies);
  return judge(addRow(scored, hand, { lines: scores.map((score) => score.lines) }), hand);
}

function tally(sheet, hand, side, { lines, bags, newBags }) {
  const { rules } = sheet;
  const before = sheet.tallies[side];
  const wasSet = lines.some((line) => line.kind === "set");
  const sets = before.sets + Number(wasSet);
  const reneges = before.reneges + renegesOf(hand, side).length;
  const maxReneges = rules.renege === "forfeit" ? 1 : rules.max_reneges;
  const firstHandMinimum = sheet.handsPlayed === 0 ? rules.first_hand_minimum : null;
  const out = holding({
    renege: maxReneges && reneges >= maxReneges,
    first_hand: firstHandMinimum && sum(hand.tricks[side]) < firstHandMinimum,
    sets: rules.max_sets && sets >= rules.max_sets,
  });
  return {
    score: before.score + pointsOf(lines),
    bags,
    sets,
    setsInARow: wasSet ? before.setsInARow + 1 : 0,
    allBags: before.allBags + newBags,
    reneges,
    outFor: [...new Set([...before.outFor, ...out])],
  };
}

function pointsOf(lines) {
  return sum(lines.map((line) => line.points));
}

function withTallies(sheet, tallies) {
  const scores = tallies.map(({ score }) => score);
  return { ...sheet, tallies, scores, bags: tallies.map(({ bags }) => bags) };
}

function addRow(sheet, hand, { lines = sheet.scores.map(() => []), counted = true } = {}) {
  const row = {
    number: sheet.hands.length + 1,
    ...handAsJson(hand),
    points: lines.map(pointsOf),
    lines,
    scores: sheet.scores,
    bags: sheet.bags,
    counted,
  };
  return { ...sheet, hands: [...sheet.hands, row] };
}

function warn(sheet, hand, code, messages) {
  const notes = messages.map((message) => ({ hand, code, message }));
  return { ...sheet, warnings: [...sheet.warnings, ...notes] };
}
