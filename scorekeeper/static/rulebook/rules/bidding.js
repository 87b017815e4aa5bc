// Bidding restrictions: bids that are possible, but that the rules in force forbid.

import { contractOf, nilBidders, readHand, sum } from "./hand.js";
import { layout, playerCount, sidesOf } from "./options.js";

const SUICIDE_MINIMUM = 4;

export function mayBidBlind(sheet, side) {
  return behind(sheet, side) >= sheet.rules.blind_deficit;
}

/** Cite each rule that the hand's bids break, as the sheet stood before it. */
export function brokenRestrictions(sheet, given) {
  const { rules } = sheet;
  const hand = readHand(rules, given);
  if (!hand.bids.length) return [];
  const broken = sidesOf(rules).flatMap((side) => [...brokenBySide(sheet, hand, side)]);

  const total = sum(sidesOf(rules).map((side) => contractOf(hand, side) ?? 0));
  if (total < rules.min_table_bid) {
    broken.push(
      `The bids add up to ${total}. Below ${rules.min_table_bid} the hand is dealt again.`,
    );
  }
  if (rules.bidding === "mirror" && dealsThirteenSpades(rules) && total !== 13) {
    broken.push(`In Mirror all bid the spades they hold, so the bids add up to 13, not ${total}.`);
  }
  return broken;
}

function dealsThirteenSpades(rules) {
  const added = rules.jokers || rules.top_trumps.some((card) => !card.endsWith("S"));
  const removed = rules.cards_removed.some((card) => card.endsWith("S"));
  return playerCount(rules) === 4 && !added && !removed;
}

function behind(sheet, side) {
  return Math.max(...sheet.scores) - sheet.scores[side];
}

function* brokenBySide(sheet, hand, side) {
  const { rules } = sheet;
  const blind = hand.blind.includes(side);
  if ((blind || hand.bids[side].includes("blind_nil")) && !mayBidBlind(sheet, side)) {
    yield (
      `A side must be ${rules.blind_deficit} points behind to bid blind, ` +
      `and this one is ${behind(sheet, side)} behind.`
    );
  }
  const contract = contractOf(hand, side);
  if (rules.bidding === "suicide" && layout(rules).partners > 1) {
    if (nilBidders(hand, side).length !== 1 || (contract ?? 0) < SUICIDE_MINIMUM) {
      yield `In Suicide one partner bids nil and the other ${SUICIDE_MINIMUM} or more.`;
    }
  }
  if (contract === null) return;
  if (blind && contract < rules.blind_bid_min) {
    yield `A blind bid must be at least ${rules.blind_bid_min}, not ${contract}.`;
  }
  if (contract < rules.min_team_bid) {
    yield `A side must bid at least ${rules.min_team_bid}, not ${contract}.`;
  }
  if (rules.max_team_bid !== null && contract > rules.max_team_bid) {
    yield `A side may bid at most ${rules.max_team_bid}, not ${contract}.`;
  }
  if (rules.forbidden_bids.includes(contract)) yield `A side may not bid ${contract}.`;
}
