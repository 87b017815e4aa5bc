// What the pad says about the table and the game.

import { counted, number, signed } from "../../web/dom.js";
import { bidValue, layout } from "../../rulebook/rules/index.js";
import { bidWord, parts, sum } from "./hand.js";
import { playerLabels, sideLabels } from "./names.js";

const ENDINGS = {
  renege: "A renege loses the game.",
  boston: "A Boston wins the game.",
  first_hand: "The first hand fell short of the minimum.",
  sets: "Too many sets lose the game.",
  floor: "Falling to the floor loses the game.",
  hand_limit: "That was the last hand.",
  time: "Time was called.",
  totals: "Entered as a final score.",
};

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

// Set apart, so that a right-to-left name does not take the words beside it along.
export function apart(name) {
  const plain = name.replace(/[\u202a-\u202e\u2066-\u2069]/g, "");
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

export const playerName = (game, { side, player }) => apart(playerLabels(game)[side][player]);

const isNamed = (game, { side, player }) =>
  layout(game.rules).partners === 1 || Boolean(game.sides[side].players[player]);

// "Ann deals" or, for a player with no name, "We deal" or "Aces to deal".
function does(game, seat, verb) {
  if (isNamed(game, seat)) return `${playerName(game, seat)} ${verb}s`;
  const team = sideLabels(game)[seat.side];
  const stock = team === "Us" ? "We" : team === "Them" && "They";
  return stock ? `${stock} ${verb}` : `${apart(team)} to ${verb}`;
}

const isRenege = ({ reason, points, tricks }) => (reason ?? points ?? tricks) === undefined;

export const rulingName = (ruling) => (isRenege(ruling) ? "the renege" : "the ruling");

export function rulingInWords(game, ruling) {
  const { side, player, reason, points, tricks } = ruling;
  if (isRenege(ruling))
    return player === undefined ? "renege" : `renege by ${playerName(game, { side, player })}`;
  const amounts = [
    points && signed(points),
    tricks && `${signed(tricks)} ${game.rules.trick_word}`,
  ];
  return [reason || "ruling", ...amounts].filter(Boolean).join(" ");
}

export function resultInWords(game, { winner, drawn, scores, ended_by }) {
  const others = game.sides.map((_, side) => side).filter((side) => side !== winner);
  const listed = (items) => new Intl.ListFormat("en-GB").format(items);
  const name = (side) => apart(game.sides[side].name);
  if (drawn && new Set(scores).size === 1)
    return `${listed(others.map(name))} drew at ${number(scores[0])}`;
  if (drawn)
    return `A draw, with ${listed(others.map((side) => `${name(side)} on ${number(scores[side])}`))}`;
  const beat = `${name(winner)} beat ${listed(others.map(name))}`;
  if (ended_by === "forfeit") return `${beat} by forfeit`;
  const comma = / \d+$/.test(beat) ? "," : "";
  return `${beat}${comma} ${number(scores[winner])} to ${listed(others.map((side) => number(scores[side])))}`;
}

export const endingInWords = (sheet) =>
  [ENDINGS[sheet.ended_by], tieBreak(sheet)].filter(Boolean).join(" ");

// Why a side won without the most points, where nobody is out.
function tieBreak({ rules, winner, scores, ended_by, hands }) {
  if (winner === null || !["target", "hand_limit", "time"].includes(ended_by)) return "";
  const rivals = [...scores.keys()].filter((at) => at !== winner && scores[at] >= scores[winner]);
  if (!rivals.length) return "";
  const { bids = [] } = hands.filter((row) => row.counted).pop();
  const bid = (side) => sum(parts(bids[side] ?? 0));
  const byBids =
    rules.both_past_target === "higher_bid" && rules.target && scores[winner] >= rules.target;
  return byBids && rivals.every((side) => bid(side) < bid(winner))
    ? `Past ${rules.target} together, the higher bid wins.`
    : "On level scores, fewer bags wins.";
}

// Whether the game must go on after the next hand, whatever the clock and the scores say.
export const isTooEarlyToEnd = ({ rules, handsPlayed }) => handsPlayed + 1 < (rules.min_hands ?? 0);

export function timeIsUp(sheet, draft) {
  const { rules, handsPlayed, timeCalled } = sheet;
  if (isTooEarlyToEnd(sheet)) return `Time: play ${rules.min_hands} hands in all`;
  const couldHaveEnded = timeCalled && handsPlayed >= (rules.min_hands ?? 0);
  return couldHaveEnded && !draft?.time_called
    ? "Time: a tie plays one more"
    : "Time: finish this hand";
}

export function bidTotal(rules, bids) {
  const spare = rules.tricks_per_hand - sum(bids);
  return `${sum(bids)} bid, ${spare < 0 ? `${-spare} too many` : `${spare || "none"} spare`}`;
}

export function handLimit({ max_hands: most, min_hands: fewest }, { handsPlayed }) {
  if (!most) return fewest > handsPlayed + 1 ? `At least ${fewest - handsPlayed} hands to go.` : "";
  const left = most - handsPlayed;
  return left > 1 ? `${left} hands to go.` : left === 1 ? "Last hand." : "A tie plays one more.";
}

// The pad cannot know who got the first diamond, so it names nobody.
const byDiamond = (rules, { number }) => number === 1 && rules.dealer_chosen_by === "first_diamond";

const deals = (game, dealer, draft) =>
  byDiamond(game.rules, draft) ? "The first diamond deals" : does(game, dealer, "deal");

// What the bids that have a value of their own stand to win and lose.
export function stakes(rules, { bids, blind }) {
  const values = bids.map((side, at) => {
    const isWhole = !side.includes(null) && side.some(Number.isInteger);
    const value = isWhole && bidValue(rules, sum(side), blind.includes(at));
    return value && `A bid of ${value.bid} wins ${value.made} or loses ${-value.set}.`;
  });
  return [...new Set(values.filter(Boolean))];
}

export function beforeBidding(game, { dealer, bidders }, draft) {
  const { rules } = game;
  const faceUp = rules.face_up_cards ? `, ${counted(rules.face_up_cards, "card")} face up` : "";
  const way = rules.direction === "clockwise" ? "" : " counterclockwise";
  return [
    `${deals(game, dealer, draft)}${way}${faceUp}.`,
    rules.kitty === "two_of_spades" && "The 2 of spades takes the kitty.",
    !byDiamond(rules, draft) && `${does(game, bidders[0], "bid")} first.`,
    rules.bidding === "mirror" && "Bid the spades you hold.",
    rules.bidding === "whiz" && "Bid the spades you hold, or nil.",
    rules.bidding === "suicide" && "One partner bids nil.",
  ];
}

export function beforePlay(game, { dealer, leader }, draft) {
  const { rules } = game;
  const noTwo = [rules.cards_removed, rules.top_trumps].flat().includes("2C");
  const lowestClub = noTwo ? "lowest club" : "2 of clubs";
  const passes = (draft.bids ?? []).flatMap((bids, side) =>
    parts(bids).map((bid, player) => {
      const cards =
        bids.length > 1 && { nil: rules.nil_pass, blind_nil: rules.blind_nil_pass }[bid];
      const who = isNamed(game, { side, player })
        ? playerName(game, { side, player })
        : `Whoever bid ${bidWord(bid).toLowerCase()}`;
      return cards && `${who} swaps ${counted(cards, "card")} with their partner.`;
    }),
  );
  return [
    !draft.bids && `${deals(game, dealer, draft)}. The first hand bids itself.`,
    rules.kitty === "highest_bid" && draft.bids && "The highest bidder takes the kitty.",
    ...new Set(passes),
    leader ? `${does(game, leader, "lead")}.` : `The ${lowestClub} leads.`,
    rules.spades_lead === "any_time" && "Spades may lead at any time.",
  ];
}

export function dangers(rules, { bags, sets, setsInARow, reneges }) {
  const toPenalty = rules.bag_limit && rules.bag_penalty ? rules.bag_limit - bags : Infinity;
  const lastSet = rules.max_sets === sets + 1 || rules.max_sets_in_a_row === setsInARow + 1;
  return [
    bags > 0 &&
      toPenalty <= 3 &&
      `${toPenalty} more ${toPenalty === 1 ? "costs" : "cost"} ${rules.bag_penalty}`,
    lastSet && "Next set loses",
    reneges > 0 && rules.max_reneges === reneges + 1 && "Next renege loses",
  ].filter(Boolean);
}
