// What has not reached the server, and what it would not take.

import { counted, h } from "../../web/dom.js";
import { hallNotices } from "./hall.js";
import { handsInWords, nextNumber } from "./hand.js";
import { difference, waitingHand } from "./versions.js";

// How long a page waits for its first answer before it doubts what it shows.
export const FIRST_ANSWER_MS = 1500;
const openedAt = Date.now();

export function notices(pad) {
  const { game } = pad;
  const refused = pad.mayScore ? pad.refused : [];
  return [
    unconfirmedNotice(pad),
    linkNotice(pad),
    hallNotices(pad),
    game.closed_because && h("p", { class: "notice warning" }, game.closed_because),
    pad.news && h("p", { class: "notice" }, pad.news),
    effectsNotice(pad),
    refused.filter(({ blocked }) => !blocked).map((refusal) => difference(pad, refusal)),
    pad.mayScore && blockedNotice(pad),
  ];
}

// Until the server answers, a table's phone cannot know that this is still the table's game.
function unconfirmedNotice({ outbox, isTable }) {
  const stillEarly = outbox.link === "online" && Date.now() - openedAt < FIRST_ANSWER_MS;
  if (!isTable || outbox.heard || stillEarly) return null;
  return h(
    "p",
    { class: "notice fault" },
    h("strong", {}, "Check the names. "),
    "This is the last game that this phone had, and the table may have a newer one.",
  );
}

function linkNotice({ outbox, unsent, mayWrite, side }) {
  const waiting = `${counted(unsent.size, "hand")} not sent yet`;
  const kept = outbox.survivesReload ? "They are safe on this phone." : "Keep this tab open.";
  const wayBack =
    side === null ? "scan the table’s card, or sign in, again" : "open your latest link";
  const gone =
    side === null ? "This game has been deleted, or made private." : "Your link no longer opens this game.";
  const text = {
    "locked out": !unsent.size
      ? gone
      : `${waiting}. This phone may no longer score the game: ${wayBack}. ${kept}`,
    away: `This club is away on another computer: ${waiting}. Tell the desk. ${kept}`,
    offline: unsent.size
      ? `No connection: ${waiting}. Carry on scoring. ${kept}`
      : `No connection. ${mayWrite ? "Carry on scoring: hands are sent when it is back." : "This may be out of date."}`,
  }[outbox.link];
  if (!text) return null;
  const reloadFails = outbox.link === "offline" && !isSecureContext;
  return h("p", { class: "notice warning" }, text, reloadFails && " Do not reload this page.");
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
