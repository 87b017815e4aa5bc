// A game's page: the pad for those who may score, and the live sheet for those who watch.

import { fill, onAClock } from "../dom.js";
import { keepDoing } from "../network.js";
import "../taps.js";
import { endingPanel } from "./ending.js";
import { entryPanel } from "./entry.js";
import { notices } from "./notices.js";
import { Pad } from "./pad.js";
import { handsTable, scoreboard } from "./sheet.js";

const POLL_MS = 2500;

const part = (id) => document.getElementById(id);

function draw(pad) {
  const over = pad.sheet.winner !== null && !pad.draft;
  fill(part("totals"), scoreboard(pad));
  fill(part("notices"), notices(pad));
  fill(part("entry"), pad.draft ? entryPanel(pad) : over && endingPanel(pad));
  fill(part("hands"), handsTable(pad));
  part("sent").textContent = !pad.mayScore ? "" : pad.unsent.size ? "Not sent yet" : "Saved";
  for (const element of document.querySelectorAll("[data-when]")) {
    element.hidden =
      element.dataset.when === "over"
        ? !over || pad.unsent.size > 0 || pad.game.awaits_confirmation
        : over;
  }
  drawClock(pad);
}

function drawClock(pad) {
  const left = pad.sheet.winner === null ? pad.secondsLeft : null;
  const time = onAClock(left);
  const up =
    pad.sheet.timeCalled && !pad.draft?.time_called
      ? "Time: a tie plays one more"
      : "Time: finish this hand";
  part("clock").textContent =
    left === null
      ? ""
      : left === 0
        ? up
        : pad.game.clock.ends_at
          ? `${time} left`
          : `${time}, paused`;
}

const pad = new Pad(JSON.parse(part("game-data").textContent), draw);
pad.refresh();
keepDoing(() => pad.outbox.sync(), POLL_MS);
addEventListener("storage", (event) => event.key?.endsWith(`game:${pad.game.id}`) && pad.refresh());
part("call-director")?.addEventListener("click", () => pad.callDirector("director"));
setInterval(
  () =>
    pad.secondsLeft === 0 &&
    pad.draft?.time_called === null &&
    !pad.sheet.timeCalled &&
    !pad.draft.correcting
      ? pad.refresh()
      : drawClock(pad),
  1000,
);
