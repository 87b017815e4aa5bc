// Draws a QR code on the phone, for when there is no server to draw one.
// It knows four sizes, at the lowest level of error correction and with the first mask.

import { h } from "./dom.js";

// From the standard's tables. `repair` counts a block's error-correcting bytes, and `marks`
// are the rows and columns of the alignment marks.
const VERSIONS = [
  { version: 10, code: 0x0a4d3, bytes: 274, blocks: 4, repair: 18, marks: [6, 28, 50] },
  { version: 15, code: 0x0f928, bytes: 523, blocks: 6, repair: 22, marks: [6, 26, 48, 70] },
  { version: 20, code: 0x149a6, bytes: 861, blocks: 8, repair: 28, marks: [6, 34, 62, 90] },
  { version: 25, code: 0x191e1, bytes: 1276, blocks: 12, repair: 26, marks: [6, 32, 58, 84, 110] },
];
const LEVEL_AND_MASK = 0x77c4;
// The mode, the length and the terminator.
const OVERHEAD_BYTES = 3;
const MARGIN = 4;

/** @typedef {(typeof VERSIONS)[number]} Version */
/** @typedef {(boolean | undefined)[][]} Grid Whether each square is dark, row by row. */

/**
 * The code for `text`, which is ASCII and is padded with spaces. Null if it is too long for one.
 * @param {string} text
 */
export function qrCode(text) {
  const version = VERSIONS.find(({ bytes }) => text.length + OVERHEAD_BYTES <= bytes);
  if (!version) return null;
  const grid = fixedPatterns(version);
  fillIn(grid, codewords(text.padEnd(version.bytes - OVERHEAD_BYTES), version));
  const squares = grid.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const side = grid.length + 2 * MARGIN;
  const viewBox = `${-MARGIN} ${-MARGIN} ${side} ${side}`;
  const attributes = { class: "qr drawn-here", viewBox, role: "img", "aria-label": "QR code" };
  return h("svg", attributes, h("path", { d: squares.join("") }));
}

/** @param {number} count */
const range = (count) => [...Array(count).keys()];

/**
 * @param {number} value
 * @param {number} width
 */
const binary = (value, width) => value.toString(2).padStart(width, "0");

/**
 * The bits to draw: the text's blocks, interleaved, and then their error correction.
 * @param {string} text
 * @param {Version} version
 */
function codewords(text, { bytes, blocks, repair }) {
  const letters = [...text].map((letter) => binary(letter.charCodeAt(0), 8)).join("");
  const bits = `0100${binary(text.length, 16)}${letters}0000`;
  const rest = range(bytes).map((at) => parseInt(bits.slice(8 * at, 8 * at + 8), 2));
  const data = range(blocks).map((at) => rest.splice(0, Math.floor(rest.length / (blocks - at))));
  const interleaved = (/** @type {number[][]} */ lists) =>
    range(lists[blocks - 1].length).flatMap((at) => lists.flatMap((list) => list[at] ?? []));
  return [...interleaved(data), ...interleaved(data.map((block) => reedSolomon(block, repair)))]
    .map((byte) => binary(byte, 8))
    .join("");
}

/**
 * Multiplies in the field of 256 elements that QR codes use.
 * @param {number} one
 * @param {number} other
 * @returns {number}
 */
const times = (one, other) =>
  other && (other & 1 ? one : 0) ^ times((one << 1) ^ (one & 0x80 ? 0x11d : 0), other >> 1);

/**
 * The `count` error-correcting bytes for `block`.
 * @param {number[]} block
 * @param {number} count
 */
function reedSolomon(block, count) {
  let divisor = [1];
  for (let root = 1; divisor.length <= count; root = times(root, 2))
    divisor = [...divisor, 0].map((each, at, all) => each ^ times(all[at - 1] ?? 0, root));
  const remainder = [...block, ...Array(count).fill(0)];
  for (const start of block.keys()) {
    const factor = remainder[start];
    divisor.forEach((each, at) => (remainder[start + at] ^= times(each, factor)));
  }
  return remainder.slice(block.length);
}

/**
 * What a reader finds the code by, and learns its size and mask from.
 * @param {Version} version
 */
function fixedPatterns({ version, code, marks }) {
  const size = 17 + 4 * version;
  /** @type {Grid} */
  const grid = range(size).map(() => Array(size).fill(undefined));
  /** @type {(x: number, y: number, darkRings: number[], radius: number) => void} */
  const target = (x, y, darkRings, radius) =>
    grid.forEach((row, down) =>
      row.forEach((_, across) => {
        const ring = Math.max(Math.abs(across - x), Math.abs(down - y));
        if (ring <= radius) row[across] = darkRings.includes(ring);
      }),
    );

  target(3, 3, [0, 1, 3], 4);
  target(size - 4, 3, [0, 1, 3], 4);
  target(3, size - 4, [0, 1, 3], 4);
  for (const x of marks)
    for (const y of marks) if (grid[y][x] === undefined) target(x, y, [0, 2], 2);
  for (const at of range(size)) {
    grid[6][at] ??= at % 2 === 0;
    grid[at][6] ??= at % 2 === 0;
  }

  for (const bit of range(18)) {
    const [near, far] = [Math.floor(bit / 3), size - 11 + (bit % 3)];
    grid[near][far] = grid[far][near] = Boolean((code >> bit) & 1);
  }
  const beside = [0, 1, 2, 3, 4, 5, 7, 8];
  for (const bit of range(15)) {
    const dark = Boolean((LEVEL_AND_MASK >> bit) & 1);
    grid[bit < 8 ? beside[bit] : size - 15 + bit][8] = dark;
    grid[8][bit < 8 ? size - 1 - bit : beside[14 - bit]] = dark;
  }
  grid[8][8] = Boolean((LEVEL_AND_MASK >> 7) & 1);
  grid[size - 8][8] = true;
  return grid;
}

/**
 * Lays `bits` in the free squares, two columns at a time, snaking from the bottom right.
 * @param {Grid} grid
 * @param {string} bits
 */
function fillIn(grid, bits) {
  const columns = range(grid.length).filter((x) => x !== 6);
  const rows = range(grid.length);
  let next = 0;
  while (columns.length) {
    const pair = columns.splice(-2).reverse();
    for (const y of rows.reverse())
      for (const x of pair) grid[y][x] ??= (bits[next++] === "1") !== ((x + y) % 2 === 0);
  }
}
