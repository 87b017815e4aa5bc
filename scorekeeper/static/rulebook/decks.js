// Choosing a deck by its name fills in the settings that describe it.

/** @typedef {Record<string, string | number | boolean>} Settings */

/**
 * @param {HTMLFormElement} form
 * @param {(name: string) => HTMLInputElement} control Finds an option's control.
 */
export function offerDecks(form, control) {
  /** @type {Record<string, Record<string, Settings>>} By name, and then by layout. */
  const decks = JSON.parse(document.getElementById("rule-decks")?.textContent ?? "");
  const choices = [...form.querySelectorAll("input")].filter(({ name }) => name === "deck");
  let layout = control("layout").value;

  /** @param {Settings} settings */
  function fillIn(settings) {
    for (const [name, value] of Object.entries(settings)) {
      if (typeof value === "boolean") control(name).checked = value;
      else control(name).value = String(value);
    }
    for (const name of Object.keys(settings))
      control(name).dispatchEvent(new Event("input", { bubbles: true }));
  }

  function showChosen() {
    const typed = control("top_trumps").value.trim();
    const trumps = typed || (control("jokers").checked ? "big joker, little joker" : "");
    for (const choice of choices)
      choice.checked = decks[choice.value][layout].top_trumps === trumps;
    // Cards that are listed say for themselves whether there are jokers.
    control("jokers")
      .closest(".field")
      ?.toggleAttribute("hidden", typed !== "");
  }

  /** A deck that nobody has altered is dealt out afresh for another number of players. */
  function followLayout() {
    const holds = (/** @type {Settings} */ settings) =>
      settings.jokers &&
      ["top_trumps", "cards_removed"].every((name) => control(name).value === settings[name]);
    const unaltered = Object.values(decks).find((deck) => holds(deck[layout]));
    layout = control("layout").value;
    if (unaltered) fillIn(unaltered[layout]);
  }

  form.addEventListener("input", ({ target }) => {
    const chosen = choices.find((choice) => choice === target);
    if (chosen) fillIn(decks[chosen.value][layout]);
    if (control("layout").value !== layout) followLayout();
    showChosen();
  });
  showChosen();
}
