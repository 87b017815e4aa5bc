// What one side scores for one hand. Every point is on a line that says why.

import { contractOf, nilBidders, reneged, renegesOf, sum } from "./hand.js";
import { bidValue, tricksInWords } from "./options.js";

const RENEGES_THAT_SET = ["set", "set_and_opponents_make", "forfeit"];
const NIL_NAMES = { nil: "Nil", blind_nil: "Blind nil" };

/** The side's lines for a hand that has been played, and the bags that it then holds. */
export function scoreSide(rules, hand, side, bagsBefore) {
  const lines = rulings(rules, hand, side);
  const bid = contractOf(hand, side);
  let overtricks = 0;
  if (!hand.bids.length) {
    lines.push(handThatBidsItself(rules, hand, side));
  } else if (bid !== null) {
    const [contractLine, over] = scoreContract(rules, hand, side, bid);
    lines.push(contractLine);
    overtricks = over;
  }
  lines.push(...nils(rules, hand, side));

  const nilBags = failedNilBags(rules, hand, side);
  const paidBags = overtricks + (rules.failed_nil_tricks === "bags_no_points" ? 0 : nilBags);
  const newBags = overtricks + nilBags;
  if (newBags && (rules.bag_limit || rules.bag_points)) {
    const text = newBags === 1 ? "1 bag" : `${newBags} bags`;
    lines.push(line("bags", text, paidBags * rules.bag_points));
  }

  let bags = bagsBefore;
  if (rules.bag_limit) {
    bags += newBags;
    while (bags >= rules.bag_limit) {
      lines.push(line("bag_penalty", `Reached ${rules.bag_limit} bags`, -rules.bag_penalty));
      bags = rules.bags_carry ? bags - rules.bag_limit : 0;
    }
  }

  if (isBoston(rules, hand, side) && (rules.boston_bonus || rules.boston_wins)) {
    lines.push(line("boston", "Boston", rules.boston_bonus));
  }
  return { lines, bags, newBags };
}

export function isBoston(rules, hand, side) {
  return sum(hand.tricks[side]) === rules.tricks_per_hand && !reneged(hand, side);
}

function line(kind, text, points = 0) {
  // Adding 0 turns JavaScript's −0 into 0, which a number format would otherwise print signed.
  return { kind, text, points: points + 0 };
}

/** The line for the side's numeric bid, and how many tricks it was over. */
function scoreContract(rules, hand, side, bid) {
  const blind = hand.blind.includes(side);
  const reneges = contractReneges(hand, side);
  const penalty = reneges * rules.renege_tricks;
  const contract = bid + (rules.renege === "add_tricks" ? penalty : 0);
  const taken = tricksForContract(rules, hand, side);
  const lost = rules.renege === "lose_tricks" ? penalty : tricksGivenUp(rules, hand, side);
  const given = tricksGiven(rules, hand, side);
  let count = Math.max(0, taken - lost + given + tricksRuled(hand, side));
  if (rules.renege === "set_and_opponents_make" && hand.reneges.length && !reneged(hand, side)) {
    count = Math.max(count, contract);
  }

  let text = `Bid ${bid}`;
  if (blind) text += " blind";
  if (bidValue(rules, bid, blind)) text += " (special value)";
  if (contract !== bid) text += `, raised to ${contract}`;
  text += `, ${took(taken, given, count)}`;

  const set = (why, short) => [
    line("set", `${text}, ${why}`, setPoints(rules, bid, contract, blind, short)),
    0,
  ];
  if (reneges && RENEGES_THAT_SET.includes(rules.renege)) {
    return set("set for the renege", contract);
  }
  if (rules.double_bid_sets && contract > 0 && count >= 2 * contract) {
    return set("set for twice the bid", contract);
  }
  if (blind && rules.blind_bid === "exact" && count > contract) {
    return set("set for going over", contract);
  }
  if (count < contract) return set("set", contract - count);
  return [line("made", text, madePoints(rules, bid, contract, blind)), count - contract];
}

function took(taken, given, count) {
  let text = `took ${taken}`;
  if (given) text += `, given ${given} for a renege`;
  return given || count !== taken ? `${text}, counted as ${count}` : text;
}

function madePoints(rules, bid, contract, blind) {
  const value = bidValue(rules, bid, blind);
  if (value) return value.made;
  if (blind) return rules.blind_bid_made * contract;
  if (bid >= 10 && rules.ten_bid_made !== null) return rules.ten_bid_made;
  return 10 * contract;
}

function setPoints(rules, bid, contract, blind, short) {
  const value = bidValue(rules, bid, blind);
  if (value) return value.set;
  if (blind) return -rules.blind_bid_set * contract;
  if (bid >= 10 && rules.ten_bid_set !== null) return rules.ten_bid_set;
  return { minus_bid: -10 * contract, shortfall: -10 * short, zero: 0 }[rules.set_score];
}

function handThatBidsItself(rules, hand, side) {
  const taken = sum(hand.tricks[side]);
  const reneges = contractReneges(hand, side);
  const gives = rules.renege === "give_tricks";
  const lost = gives ? tricksGivenUp(rules, hand, side) : reneges * rules.renege_tricks;
  const given = tricksGiven(rules, hand, side);
  let count = Math.max(0, taken - lost + given + tricksRuled(hand, side));
  if (reneges && RENEGES_THAT_SET.includes(rules.renege)) count = 0;
  return line("made", `First hand, ${took(taken, given, count)}`, 10 * count);
}

function nils(rules, hand, side) {
  const bidders = nilBidders(hand, side);
  const offenders = renegesOf(hand, side).map((renege) => renege.player ?? 0);
  const failed = bidders.filter(
    (player) => hand.tricks[side][player] || offenders.includes(player),
  );
  return bidders.map((player) => {
    const bid = hand.bids[side][player];
    const [name, value, taken] = [NIL_NAMES[bid], rules[bid], hand.tricks[side][player]];
    if (taken) return line("nil", `${name} failed, took ${taken}`, -value);
    if (failed.includes(player)) return line("nil", `${name} failed by renege`, -value);
    if (failed.length && rules.double_nil === "together") {
      return line("nil", `${name} lost with the partner's`, -value);
    }
    return line("nil", `${name} made`, value);
  });
}

function failedNilBags(rules, hand, side) {
  const helped = rules.failed_nil_tricks === "help" && contractOf(hand, side) !== null;
  const doubleNilSpared = nilBidders(hand, side).length > 1 && rules.double_nil !== "separate";
  if (helped || doubleNilSpared || rules.failed_nil_tricks === "ignored") return 0;
  return nilTricks(hand, side);
}

function tricksForContract(rules, hand, side) {
  const taken = sum(hand.tricks[side]);
  return rules.failed_nil_tricks === "help" ? taken : taken - nilTricks(hand, side);
}

function nilTricks(hand, side) {
  return sum(nilBidders(hand, side).map((player) => hand.tricks[side][player]));
}

/** A nil bidder's renege fails that nil and leaves the contract alone. */
function contractReneges(hand, side) {
  const bidders = nilBidders(hand, side);
  return renegesOf(hand, side).filter((renege) => !bidders.includes(renege.player)).length;
}

/** What the side hands over under `give_tricks`: never more than it had for its contract. */
function tricksGivenUp(rules, hand, side) {
  if (rules.renege !== "give_tricks") return 0;
  if (hand.bids.length && contractOf(hand, side) === null) return 0;
  const owed = contractReneges(hand, side) * rules.renege_tricks;
  return Math.min(owed, tricksForContract(rules, hand, side));
}

function tricksGiven(rules, hand, side) {
  return sum(
    hand.tricks.map((_, other) => (other === side ? 0 : tricksGivenUp(rules, hand, other))),
  );
}

function adjustmentsOf(hand, side) {
  return hand.adjustments.filter((ruling) => ruling.side === side);
}

function tricksRuled(hand, side) {
  return sum(adjustmentsOf(hand, side).map((ruling) => ruling.tricks ?? 0));
}

function rulings(rules, hand, side) {
  const lines = renegesOf(hand, side).map(() => line("renege", "Renege"));
  for (const { reason, points, tricks } of adjustmentsOf(hand, side)) {
    let text = reason ? `Ruling: ${reason}` : "Ruling";
    if (tricks) {
      text += ` (${tricksInWords(rules, Math.abs(tricks))} ${tricks < 0 ? "off" : "added"})`;
    }
    lines.push(line("ruling", text, points));
  }
  return lines;
}
