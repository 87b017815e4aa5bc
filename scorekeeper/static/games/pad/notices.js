// What has not reached the server, and what it would not take.

import { counted, h } from "../../web/dom.js";
import { handsInWords, nextNumber } from "./hand.js";
import { difference, waitingHand } from "./versions.js";

export function notices(pad) {
  const { game } = pad;
  const refused = pad.mayScore ? pad.refused : [];
  return [
    linkNotice(pad),
    game.closed_because && h("p", { class: "notice warning" }, game.closed_because),
    pad.news && h("p", { class: "notice" }, pad.news),
    effectsNotice(pad),
    refused.filter(({ blocked }) => !blocked).map((refusal) => difference(pad, refusal)),
    pad.mayScore && blockedNotice(pad),
  ];
}

function linkNotice({ outbox, unsent, mayWrite }) {
  const waiting = `${counted(unsent.size, "hand")} not sent yet`;
  const kept = outbox.survivesReload ? "They are safe on this phone." : "Keep this tab open.";
  const text = {
    "locked out": !unsent.size
      ? "This game has been deleted, or made private."
      : `${waiting}. This phone may no longer score the game: scan the table’s card, or sign in, again. ${kept}`,
    offline: unsent.size
      ? `No connection: ${waiting}. Carry on scoring. ${kept}`
      : `No connection. ${mayWrite ? "Carry on scoring: hands are sent when it is back." : "This may be out of date."}`,
  }[outbox.link];
  return text && h("p", { class: "notice warning" }, text);
}

function effectsNotice({ effects, unsent, isTable }) {
  if (!effects.length || unsent.size) return null;
  const desk = !isTable && document.getElementById("event");
  return h(
    "section",
    { class: "notice stack tight" },
    h("h2", {}, "What followed"),
    h(
      "ul",
      { class: "effects" },
      effects.map((effect) => h("li", {}, effect)),
    ),
    desk && h("a", { class: "button", href: desk.href }, "See it on the desk"),
  );
}

function blockedNotice(pad) {
  const latest = new Map(pad.outbox.saved.queue.map((change) => [change.number, change]));
  // A queued hand has no row while another phone's bids hold the place before it.
  const unseen = [...latest.values()].filter(({ number, hand }) => hand && !pad.hands[number - 1]);
  const blocked = [...pad.refused.filter((each) => each.blocked), ...unseen];
  if (!blocked.length) return null;
  const many = new Set(blocked.map(({ number }) => number)).size > 1;
  const awaited = `hand ${nextNumber(pad.hands)}`;
  return h(
    "section",
    { class: "notice warning stack tight unsaved" },
    h("h2", {}, `${handsInWords(blocked)} ${many ? "are" : "is"} waiting for ${awaited}`),
    h("p", {}, `${many ? "They go" : "It goes"} on the sheet once the hands before are there.`),
    blocked.map((change) => waitingHand(pad, change)),
  );
}

export function savedInWords({ mayScore, unsent, refused, outbox }) {
  if (!mayScore) return "";
  if (refused.length) return "Not all saved";
  if (unsent.size) return "Not sent yet";
  return outbox.link === "locked out" ? "" : "Saved";
}

export function leftOutInWords({ outbox }) {
  const changes = [...outbox.saved.queue, ...outbox.saved.refused];
  if (!changes.length) return "";
  const hands = handsInWords(changes).toLowerCase();
  return `A download leaves out what is only on this phone: ${hands}.`;
}
