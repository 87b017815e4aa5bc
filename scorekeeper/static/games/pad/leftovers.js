// Hands that were left unsent in another game go out from whichever page is open.

import { ask, button, fill, h } from "../../web/dom.js";
import { keep, namesUnder } from "../../web/storage.js";
import { handsInWords } from "./hand.js";
import { Outbox } from "./outbox.js";

const WEEK_MS = 7 * 24 * 3600 * 1000;
// The games whose hands were discarded from this page. The front page offers them all.
const discardedHere = new Set();

export async function sendLeftovers(element) {
  const ids = namesUnder("game:").map((name) => name.slice("game:".length));
  const boxes = ids.filter((id) => id !== document.body.dataset.game).map((id) => new Outbox(id));
  // A blocked hand needs news of the one that it waits for.
  const isBlocked = ({ saved }) => saved.refused.some(({ blocked }) => blocked);
  await Promise.all(boxes.map((box) => (isBlocked(box) ? box.sync() : box.send())));
  for (const { id, saved } of boxes.filter((box) => !openHands(box).length)) {
    if (Date.now() - saved.touched < WEEK_MS) continue;
    keep(`game:${id}`, null);
    keep(`draft:${id}`, null);
  }
  fill(
    element,
    boxes.map((box) => [notice(box, element), wayBack(box, element)]),
  );
}

const openHands = ({ saved }) => [...saved.queue, ...saved.refused];

const named = ({ saved }, changes) =>
  `${handsInWords(changes)} of ${saved.game.sides.map(({ name }) => name).join(" v ")}`;

function notice(box, element) {
  const open = openHands(box);
  if (!open.length) return null;
  const text = named(box, open);
  const stuck = !box.saved.queue.length || box.link === "locked out";
  const discard = async () => {
    const sure = await ask(`Discard ${text.replace("H", "h")}?`, (close) => [
      h("p", {}, "For a week, the front page on this phone will offer a way back."),
      button("Yes, discard", () => close(true), { class: "button danger" }),
      button("No, go back", () => close()),
    ]);
    if (!sure) return;
    box.discard(
      open.map(({ key }) => key),
      { elsewhere: true },
    );
    discardedHere.add(box.id);
    sendLeftovers(element);
  };
  return h(
    "div",
    { class: "notice warning row" },
    h(
      "p",
      { class: "grow" },
      h("a", { href: `/g/${box.id}/` }, text),
      stuck ? " could not be saved." : " not sent yet.",
    ),
    stuck && button("Discard", discard, { class: "chip" }),
  );
}

function wayBack(box, element) {
  const gone = box.saved.discarded.filter(({ elsewhere }) => elsewhere);
  if (!gone.length || !(discardedHere.has(box.id) || location.pathname === "/")) return null;
  const putBack = async () => {
    await box.putBack(gone.map(({ key }) => key));
    sendLeftovers(element);
  };
  return h(
    "div",
    { class: "notice row" },
    h("p", { class: "grow" }, `${named(box, gone)}: discarded.`),
    button("Put back", putBack, { class: "chip" }),
  );
}
