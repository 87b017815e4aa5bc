// Choosing a preset fills every setting with its values, and shows the name fields that it needs.

import { layout } from "./rules/index.js";

const bases = JSON.parse(document.getElementById("rule-bases").textContent);
const form = document.querySelector("[data-rules]").closest("form");
const control = (name) => form.elements[`rules-${name}`];

function showSeats() {
  const { sides, partners } = layout({ layout: control("layout").value });
  for (const element of form.querySelectorAll("[data-side]"))
    element.hidden = element.dataset.side >= sides;
  for (const element of form.querySelectorAll("[data-partners]"))
    element.hidden = Number(element.dataset.partners) !== partners;
}

form.addEventListener("input", ({ target }) => {
  if (target === control("base")) {
    for (const [name, value] of Object.entries(bases[target.value])) {
      const input = control(name);
      if (input?.type === "checkbox") input.checked = value;
      else if (input) input.value = value ?? "";
    }
  }
  if (target === control("layout"))
    control("tricks_per_hand").value = target.value === "three_player" ? 17 : 13;
  showSeats();
});
showSeats();
