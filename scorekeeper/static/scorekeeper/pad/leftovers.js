// Hands that were left unsent in another game go out from whichever page is open.

import { button, counted, fill, h } from "../dom.js";
import { keep, namesUnder } from "../storage.js";
import { Outbox } from "./outbox.js";

const WEEK_MS = 7 * 24 * 3600 * 1000;

export async function sendLeftovers(element) {
  const ids = namesUnder("game:").map((name) => name.slice("game:".length));
  const boxes = ids.filter((id) => id !== document.body.dataset.game).map((id) => new Outbox(id));
  await Promise.all(boxes.map((box) => box.send()));
  for (const { id, saved } of boxes.filter((box) => !openHands(box))) {
    if (Date.now() - saved.touched < WEEK_MS) continue;
    keep(`game:${id}`, null);
    keep(`draft:${id}`, null);
  }
  fill(
    element,
    boxes.filter(openHands).map((box) => notice(box, element)),
  );
}

const openHands = ({ saved }) =>
  new Set([...saved.queue, ...saved.refused].map(({ number }) => number)).size;

function notice(box, element) {
  const { game, queue } = box.saved;
  const text = `${counted(openHands(box), "hand")} of ${game.sides.map(({ name }) => name).join(" v ")}`;
  const stuck = !queue.length || box.link === "locked out";
  const discard = () => {
    if (!confirm(`Discard ${text} from this phone?`)) return;
    box.discard();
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
