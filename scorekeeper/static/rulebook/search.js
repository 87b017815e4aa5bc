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
/** Too many rules have these for them to tell one from another. */
const FILLER = new Set("a an the of is are no not nothing one two three".split(" "));

/** @param {HTMLElement} houseRules */
export function offerSearch(houseRules) {
  const box = /** @type {HTMLInputElement} */ (houseRules.querySelector("[type=search]"));
  const status = /** @type {HTMLElement} */ (box.nextElementSibling);
  const more = /** @type {HTMLDetailsElement} */ (houseRules.querySelector("[data-more]"));
  const basics = [...houseRules.querySelectorAll("[data-basics] > .field")];

  function search() {
    const typed = box.value.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
    const telling = typed.filter((word) => !FILLER.has(word));
    const words = telling.length ? telling : typed;
    const searching = words.length > 0;
    const fields = [...basics, ...more.querySelectorAll("details .field:not([hidden])")];
    const counts = fields.map((field) => countMentioned(wordsOf(field), words));
    // People type a rule as their flyer has it, such as "two sets lose it all", so the nearest will do.
    const most = Math.max(1, ...counts);
    const found = fields.filter((_, at) => counts[at] === most);
    for (const group of more.querySelectorAll("details")) {
      for (const field of group.querySelectorAll(".field"))
        field.classList.toggle("not-found", searching && !found.includes(field));
      const holdsOne = found.some((field) => group.contains(field));
      group.classList.toggle("not-found", searching && !holdsOne);
      group.open = searching;
    }
    more.open = searching;
    houseRules.classList.toggle("searching", searching);
    // These stay where they are, or the box would jump from under the finger.
    const above = basics.filter((field) => found.includes(field)).map(titleOf);
    const said = outcome(found.length - above.length, above, most === words.length);
    status.textContent = searching ? said : "";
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

/**
 * Its own, and the title of its group.
 * @param {Element} field
 */
const wordsOf = (field) =>
  [
    field.closest("[data-more] details")?.querySelector("summary"),
    ...field.querySelectorAll("legend, label, option, small"),
  ]
    .map((part) => part?.textContent)
    .join(" ");

/** @param {Element} field */
const titleOf = (field) => `“${field.querySelector("legend, label")?.textContent}”`;

/**
 * How many of the words, or of what they stand for, begin a word of the text.
 * @param {string} text
 * @param {string[]} words
 */
const countMentioned = (text, words) =>
  words
    .map((word) => word.replace(/(..)s$/, "$1"))
    .filter((word) => new RegExp(`\\b(${word}|${SAME.get(word) ?? word})`, "i").test(text)).length;

/**
 * @param {number} count
 * @param {string[]} above
 * @param {boolean} hasEveryWord
 */
function outcome(count, above, hasEveryWord) {
  const writeOne = "To write your own, search for “own”.";
  if (!count && !above.length) return `No rule mentions that. ${writeOne}`;
  const below = count ? `${count} found below.` : "";
  const seeAbove = above.length ? `See ${above.join(", ")} above.` : "";
  if (hasEveryWord) return `${below} ${seeAbove}`;
  return `No rule has all those words. ${below} ${seeAbove} ${writeOne}`;
}
