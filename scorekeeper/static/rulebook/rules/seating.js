// Who deals, bids and leads. Seats are numbered clockwise round the table.

import { layout, playerCount } from "./options.js";

/**
 * The order of play in hand `number`, which may be the one after the sheet's last.
 * `leader` is null where a card decides the lead.
 */
export function turn(sheet, number, firstDealer = 0) {
  const { rules } = sheet;
  const step = rules.direction === "clockwise" ? 1 : -1;
  const passedOn = sheet.hands
    .slice(0, number - 1)
    .filter((hand) => !hand.misdeal || rules.misdeal_dealer === "next").length;
  const dealer = firstDealer + step * passedOn;
  const bidders = Array.from({ length: playerCount(rules) }, (_, index) =>
    seat(rules, dealer + step * (index + 1)),
  );
  const leader = rules.opening_lead === "left_of_dealer" ? bidders[0] : null;
  if (rules.first_bid === "non_dealing_team") {
    const deals = ({ side }) => Number(side === seat(rules, dealer).side);
    bidders.sort((one, other) => deals(one) - deals(other));
  }
  return { dealer: seat(rules, dealer), bidders, leader };
}

function seat(rules, number) {
  const { sides } = layout(rules);
  const players = playerCount(rules);
  // JavaScript's remainder is negative for a negative number, as counterclockwise seats are.
  const place = ((number % players) + players) % players;
  return { side: place % sides, player: Math.floor(place / sides) };
}
