// What follows from a complete set of rules.

const LAYOUTS = {
  partners: { sides: 2, partners: 2 },
  two_player: { sides: 2, partners: 1 },
  three_player: { sides: 3, partners: 1 },
  solo: { sides: 4, partners: 1 },
};

export function layout(rules) {
  return { ...LAYOUTS[rules.layout] };
}

/** The index of each side. */
export function sidesOf(rules) {
  return [...Array(layout(rules).sides).keys()];
}

export function playerCount(rules) {
  const { sides, partners } = layout(rules);
  return sides * partners;
}

/** A count in the table's own word: "1 trick", "3 books". */
export function tricksInWords(rules, count) {
  return `${count} ${Math.abs(count) === 1 ? rules.trick_word.slice(0, -1) : rules.trick_word}`;
}
