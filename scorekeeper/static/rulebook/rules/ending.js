// When a game ends, and who wins it. The winner is not always the side with more points.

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

/** End the sheet if the hand just scored ends the game. A tie at the top plays on. */
export function judge(sheet, hand) {
  const { rules, scores } = sheet;
  const sides = sidesOf(rules);
  const out = sheet.tallies.map((tally) => outFor(rules, tally));
  const bostons = sides.filter((side) => rules.boston_wins && isBoston(rules, hand, side));
  const due = holding({
    boston: bostons.length,
    target: rules.target && Math.max(...scores) >= rules.target,
    hand_limit: rules.max_hands && sheet.handsPlayed >= rules.max_hands,
    time: sheet.timeCalled,
  });
  const causes = [...due, ...out.flat()];
  const stillIn = sides.filter((side) => !out[side].length);
  const winner = leader(
    scores,
    [bostons, stillIn, sides].find((group) => group.length),
  );
  if (!causes.length || winner === null) return sheet;
  return { ...sheet, winner, ended_by: PRECEDENCE.find((cause) => causes.includes(cause)) };
}

/** The floor and a run of sets are judged afresh; the causes on the tally last. */
function outFor(rules, tally) {
  const afresh = holding({
    sets: rules.max_sets_in_a_row && tally.setsInARow >= rules.max_sets_in_a_row,
    floor: rules.floor !== null && tally.score <= rules.floor,
  });
  return [...tally.outFor, ...afresh];
}

function leader(scores, sides) {
  const best = Math.max(...sides.map((side) => scores[side]));
  const leaders = sides.filter((side) => scores[side] === best);
  return leaders.length === 1 ? leaders[0] : null;
}
