// What the pad says about the table and the game.

import { counted, number } from "../dom.js";
import { layout } from "../rules/index.js";
import { parts, sum } from "./hand.js";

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

// Set apart, so that a right-to-left name does not take the words beside it along.
export const apart = (name) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

export function playerName(game, { side, player }) {
  const { name, players } = game.sides[side];
  return apart(
    layout(game.rules).partners === 1 ? name : players[player] || `${name} ${player + 1}`,
  );
}

export function resultInWords(game, { winner, scores, ended_by }) {
  const others = game.sides.map((_, side) => side).filter((side) => side !== winner);
  const listed = (items) => new Intl.ListFormat("en-GB").format(items);
  const name = (side) => apart(game.sides[side].name);
  const beat = `${name(winner)} beat ${listed(others.map(name))}`;
  if (ended_by === "forfeit") return `${beat} by forfeit`;
  const comma = / \d+$/.test(beat) ? "," : "";
  return `${beat}${comma} ${number(scores[winner])} to ${listed(others.map((side) => number(scores[side])))}`;
}

export const endingInWords = ({ ended_by }) => ENDINGS[ended_by] ?? "";

export function bidTotal(rules, bids) {
  const spare = rules.tricks_per_hand - sum(bids);
  return `${sum(bids)} bid, ${spare < 0 ? `${-spare} too many` : `${spare || "none"} spare`}`;
}

export function handLimit({ max_hands: most }, { handsPlayed }) {
  if (!most) return "";
  const left = most - handsPlayed;
  return left > 1 ? `${left} hands to go.` : left === 1 ? "Last hand." : "A tie plays one more.";
}

export function beforeBidding(game, { dealer, bidders }) {
  const { rules } = game;
  const faceUp = rules.face_up_cards ? `, ${counted(rules.face_up_cards, "card")} face up` : "";
  const way = rules.direction === "clockwise" ? "" : " counterclockwise";
  return [
    `${playerName(game, dealer)} deals${way}${faceUp}.`,
    rules.kitty === "two_of_spades" && "The 2 of spades takes the kitty.",
    `${playerName(game, bidders[0])} bids first.`,
    rules.bidding === "mirror" && "Bid the spades you hold.",
    rules.bidding === "whiz" && "Bid the spades you hold, or nil.",
    rules.bidding === "suicide" && "One partner bids nil.",
  ];
}

export function beforePlay(game, { dealer, leader }, draft) {
  const { rules } = game;
  const passes = (draft.bids ?? []).flatMap((bids, side) =>
    parts(bids).map((bid, player) => {
      const cards =
        bids.length > 1 && { nil: rules.nil_pass, blind_nil: rules.blind_nil_pass }[bid];
      return (
        cards &&
        `${playerName(game, { side, player })} swaps ${counted(cards, "card")} with their partner.`
      );
    }),
  );
  return [
    !draft.bids && `${playerName(game, dealer)} deals. The first hand bids itself.`,
    rules.kitty === "highest_bid" && draft.bids && "The highest bidder takes the kitty.",
    ...passes,
    leader ? `${playerName(game, leader)} leads.` : "The 2 of clubs leads.",
  ];
}

export function dangers(rules, { bags, sets, setsInARow }) {
  const toPenalty = rules.bag_limit && rules.bag_penalty ? rules.bag_limit - bags : Infinity;
  const lastSet = rules.max_sets === sets + 1 || rules.max_sets_in_a_row === setsInARow + 1;
  return [
    bags > 0 &&
      toPenalty <= 3 &&
      `${toPenalty} more ${toPenalty === 1 ? "costs" : "cost"} ${rules.bag_penalty}`,
    lastSet && "Next set loses",
  ].filter(Boolean);
}
