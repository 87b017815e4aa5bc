// Names match as they do on the server.

/** @type {Record<string, string>} */
const PLAIN = { æ: "ae", ð: "d", đ: "d", ħ: "h", ı: "i", ł: "l", ø: "o", œ: "oe", ß: "ss", ς: "σ" };

/** @param {string} text */
export const plain = (text) =>
  text
    .replace(/[`´ʹʻʼ‘’‛′]/g, "'")
    .replace(/[‐-—−]/g, "-")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\u0591-\u05bd\u05c1-\u05c2\u064b-\u0652\u0640\p{DI}]/gu, "")
    .replace(/[æðđħıłøœßς]/g, (letter) => PLAIN[letter])
    .replace(/\s+/g, " ")
    .trim();
