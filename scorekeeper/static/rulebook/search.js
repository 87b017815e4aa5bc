// Typing in the search box leaves only the settings that mention what was typed.

/** What players say, and what the form says. */
const SAME = new Map([
  ["book", "trick"],
  ["sandbag", "bag"],
  ["overtrick", "bag"],
  ["tie", "level"],
  ["target", "play to"],
  ["revoke", "renege"],
  ["trump", "above the ace"],
  ["deuce", "above the ace"],
]);

/** @param {HTMLElement} houseRules */
export function offerSearch(houseRules) {
  const box = /** @type {HTMLInputElement} */ (houseRules.querySelector("[type=search]"));
  const status = /** @type {HTMLElement} */ (box.nextElementSibling);
  const more = /** @type {HTMLDetailsElement} */ (houseRules.querySelector("[data-more]"));
  const basics = [...houseRules.querySelectorAll("[data-basics] > .field")];

  function search() {
    const words = box.value.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
    const searching = words.length > 0;
    let count = 0;
    for (const group of more.querySelectorAll("details")) {
      const title = group.querySelector("summary")?.textContent;
      const fields = [...group.querySelectorAll(".field:not([hidden])")];
      const found = fields.filter((field) => mentions(`${title} ${wordsOf(field)}`, words));
      for (const field of group.querySelectorAll(".field"))
        field.classList.toggle("not-found", searching && !found.includes(field));
      group.classList.toggle("not-found", searching && !found.length);
      group.open = searching;
      count += found.length;
    }
    more.open = searching;
    houseRules.classList.toggle("searching", searching);
    // These stay where they are, or the box would jump from under the finger.
    const above = basics.filter((field) => mentions(wordsOf(field), words)).map(titleOf);
    status.textContent = searching ? outcome(count, above) : "";
  }

  box.addEventListener("input", (event) => {
    // It changes no rule, so the form need not hear of it.
    event.stopPropagation();
    search();
    // What is found must fit between the box and a phone's keyboard.
    if (box.value) box.scrollIntoView();
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    box.blur();
  });
}

/** @param {Element} field */
const wordsOf = (field) =>
  [...field.querySelectorAll("legend, label, option, small")]
    .map(({ textContent }) => textContent)
    .join(" ");

/** @param {Element} field */
const titleOf = (field) => `“${field.querySelector("legend, label")?.textContent}”`;

/**
 * Whether each word, or what it stands for, begins a word of the text.
 * @param {string} text
 * @param {string[]} words
 */
const mentions = (text, words) =>
  words
    .map((word) => word.replace(/(..)s$/, "$1"))
    .every((word) => new RegExp(`\\b(${word}|${SAME.get(word) ?? word})`, "i").test(text));

/**
 * @param {number} count
 * @param {string[]} above
 */
function outcome(count, above) {
  const seeAbove = above.length ? `See ${above.join(", ")} above.` : "";
  if (count) return `${count} found below. ${seeAbove}`;
  return seeAbove || "No rule mentions that. To write your own, search for “own”.";
}
