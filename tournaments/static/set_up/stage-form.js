// Shows only the settings that the chosen format has.

const format = document.querySelector("select[name=format]");

function show() {
  const traits = document
    .querySelector(`[data-format="${format.value}"]`)
    .dataset.traits.split(" ");
  for (const part of document.querySelectorAll("[data-format]"))
    part.hidden = part.dataset.format !== format.value;
  for (const part of document.querySelectorAll("[data-needs]")) {
    part.hidden = !part.dataset.needs.split(" ").some((trait) => traits.includes(trait));
  }
}

format.addEventListener("change", show);
show();
