// When a game ends, and who wins it. The winner is not always the side with more points.

import { contractOf } from "./hand.js";
import { sidesOf } from "./options.js";
import { isBoston } from "./scoring.js";

const PRECEDENCE = [
  "renege",
  "boston",
  "first_hand",
  "sets",
  "floor",
  "target",
  "hand_limit",
  "time",
];

/** The keys of an object whose values hold. */
export function holding(causes) {
  return Object.keys(causes).filter((cause) => causes[cause]);
}

/** End the sheet if the hand just scored ends the game. `level_game` settles a tie. */
export function judge(sheet, hand) {
  const { rules, scores } = sheet;
  const sides = sidesOf(rules);
  const out = sheet.tallies.map((tally) => outFor(rules, tally));
  const bostons = sides.filter((side) => rules.boston_wins && isBoston(rules, hand, side));
  const longEnough = sheet.handsPlayed >= (rules.min_hands ?? 0);
  const due = holding({
    boston: bostons.length,
    target: longEnough && rules.target && Math.max(...scores) >= rules.target,
    hand_limit: rules.max_hands && sheet.handsPlayed >= rules.max_hands,
    time: longEnough && sheet.timeCalled,
  });
  const causes = [...due, ...out.flat()];
  if (!causes.length) return sheet;
  const stillIn = sides.filter((side) => !out[side].length);
  const compared = [bostons, contenders(sheet, hand, stillIn), sides].find((group) => group.length);
  const top = leaders(sheet, compared);
  const drawn = top.length > 1;
  if (drawn && rules.level_game !== "draw") return sheet;
  const ended_by = PRECEDENCE.find((cause) => causes.includes(cause));
  return { ...sheet, winner: drawn ? null : top[0], drawn, ended_by };
}

/** The floor and a run of sets are judged afresh; the causes on the tally last. */
function outFor(rules, tally) {
  const afresh = holding({
    sets: rules.max_sets_in_a_row && tally.setsInARow >= rules.max_sets_in_a_row,
    floor: rules.floor !== null && tally.score <= rules.floor,
  });
  return [...tally.outFor, ...afresh];
}

/** The sides whose scores are compared. */
function contenders({ rules, scores }, hand, stillIn) {
  const past = stillIn.filter((side) => rules.target && scores[side] >= rules.target);
  if (rules.both_past_target !== "higher_bid" || !past.length) return stillIn;
  return best(past, (side) => contractOf(hand, side) ?? 0);
}

function leaders({ rules, scores, tallies }, sides) {
  const highest = best(sides, (side) => scores[side]);
  if (rules.level_game !== "fewer_bags") return highest;
  return best(highest, (side) => -tallies[side].allBags);
}

function best(sides, measure) {
  const most = Math.max(...sides.map(measure));
  return sides.filter((side) => measure(side) === most);
}
