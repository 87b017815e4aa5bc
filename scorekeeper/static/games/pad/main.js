// A game's page: the pad for those who may score, and the live sheet for those who watch.

import { fill, onAClock } from "../../web/dom.js";
import { keepDoing } from "../../web/network.js";
import { betweenTaps } from "../../web/presses.js";
import { keep, recall } from "../../web/storage.js";
import "../../web/taps.js";
import { endingPanel } from "./ending.js";
import { entryPanel } from "./entry.js";
import { countdown } from "./hall.js";
import { needRoom, sideLabels } from "./names.js";
import { FIRST_ANSWER_MS, leftOutInWords, notices, savedInWords } from "./notices.js";
import { askBeforeReloading, keepCardCopy, reloadIfOutdated } from "./offline-copies.js";
import { Pad } from "./pad.js";
import { handsTable, scoreboard } from "./sheet.js";
import { showUnsentHands } from "./unsent-hands.js";
import { discardedHands } from "./versions.js";
import { timeIsUp } from "./words.js";

const POLL_MS = 2500;

const part = (id) => document.getElementById(id);

function draw(pad) {
  const over = pad.sheet.ended_by !== null && !pad.draft;
  fill(part("totals"), scoreboard(pad));
  part("totals").classList.toggle("roomy", needRoom(sideLabels(pad.game)));
  fill(part("notices"), notices(pad));
  fill(part("entry"), pad.draft ? entryPanel(pad) : over && endingPanel(pad));
  part("entry").classList.toggle("over", over);
  fill(part("countdown"), countdown(pad));
  fill(part("hands"), handsTable(pad));
  drawDiscarded(pad);
  part("sent").textContent = savedInWords(pad);
  part("left-out").textContent = leftOutInWords(pad);
  part("show-unsent").hidden = pad.outbox.link === "online" || !pad.unsent.size;
  drawRematch(pad);
  for (const element of document.querySelectorAll("[data-when]")) {
    element.hidden =
      element.dataset.when === "over"
        ? !over || pad.unsent.size > 0 || pad.game.awaits_confirmation
        : over;
  }
  drawClock(pad);
}

function drawDiscarded(pad) {
  const hands = pad.mayScore ? discardedHands(pad) : [];
  part("discarded").hidden = !hands.length;
  part("discarded-count").textContent = hands.length;
  fill(part("discarded-hands"), hands);
}

function drawRematch({ game, mayScore }) {
  for (const element of document.querySelectorAll("[data-rematch]")) {
    element.hidden = (element.dataset.rematch === "started") !== Boolean(game.rematch);
  }
  if (mayScore || !game.rematch || !part("watch-rematch")) return;
  part("watch-rematch").href = `/g/${game.rematch}/${location.search}`;
  // Somebody who was watching follows the players. One who came for this game stays.
  if (sawNoRematch) location.assign(part("watch-rematch").href);
  sawNoRematch = false;
}

function drawClock(pad) {
  const left = pad.sheet.ended_by === null ? pad.secondsLeft : null;
  const time = onAClock(left);
  const up = timeIsUp(pad.sheet, pad.draft);
  part("clock").textContent =
    left === null
      ? ""
      : left === 0
        ? up
        : pad.game.clock.ends_at
          ? `${time} left`
          : `${time}, paused`;
}

// Nothing tells that scanner's window from Safari. It keeps no storage, so there this comes back.
function warnOfTheIphoneScanner() {
  const hint = part("scanner-hint");
  if (!hint || !navigator.userAgent.includes("iPhone") || recall("scanner-hint")) return;
  hint.hidden = false;
  hint.querySelector("button").addEventListener("click", () => {
    keep("scanner-hint", true);
    hint.hidden = true;
  });
}

const data = JSON.parse(part("game-data").textContent);
const pad = new Pad(data, draw);
let sawNoRematch = !pad.outbox.saved.game.rematch;
const refreshSoon = () => betweenTaps().then(() => pad.refresh());
pad.refresh();
keepDoing(() => pad.sync(), POLL_MS);
addEventListener("storage", (event) => event.key?.endsWith(`game:${pad.game.id}`) && refreshSoon());
part("call-director")?.addEventListener("click", () => pad.callDirector("director"));
part("show-unsent").addEventListener("click", () => showUnsentHands(pad.outbox.saved));
setTimeout(() => pad.outbox.heard || refreshSoon(), FIRST_ANSWER_MS);
if (data.edition) reloadIfOutdated(data.edition);
if (data.card) keepCardCopy(data.card);
askBeforeReloading(() => pad.mayWrite && pad.outbox.link === "offline");
warnOfTheIphoneScanner();
setInterval(
  () =>
    pad.secondsLeft === 0 &&
    pad.draft?.time_called === null &&
    !pad.sheet.timeCalled &&
    !pad.draft.correcting
      ? refreshSoon()
      : drawClock(pad),
  1000,
);
