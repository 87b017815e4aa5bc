// A player's own page: pick a name once, then see where to sit.

import { showNotices } from "../floor/notices.js";
import { forgetEntry, heard, listenWith, panel as switchPanel } from "../push/tell-me.js";
import { button, fill, h } from "../web/dom.js";
import { poll, timer } from "../web/live.js";
import { plain } from "../web/names.js";
import { keep, recall } from "../web/storage.js";

const panel = document.getElementById("me");
const chooser = document.getElementById("chooser");
const { tournament } = panel.dataset;
let me = recall(`me:${tournament}`);
let diaries = null;

function choose(chosen) {
  forgetEntry();
  me = chosen;
  keep(`me:${tournament}`, me);
  draw();
  refresh();
}

function draw() {
  const diary = diaries?.[me?.entry];
  chooser.hidden = Boolean(me && chooser.querySelector(`[data-entry="${me.entry}"]`));
  if (!diary) return fill(panel);
  heard(me.entry, diary);
  const { name, headline, table, partner, against, round_name, standing, results } = diary;
  const result = ([round, what, score]) =>
    h(
      "li",
      {},
      h(
        "div",
        {},
        h("span", { class: "grow" }, h("bdi", {}, what), h("small", {}, round)),
        h("strong", {}, score),
      ),
    );
  fill(
    panel,
    h(
      "section",
      { class: table ? "place called" : "place" },
      h("p", { dir: "auto" }, name),
      h("h2", {}, table ? `${headline}, now` : headline),
      diary.no_show_at && h("p", {}, timer(diary.no_show_at, "to start")),
      partner && h("p", {}, "with ", h("strong", {}, h("bdi", {}, partner))),
      against && h("p", {}, "against ", h("strong", {}, h("bdi", {}, against))),
      round_name && h("small", {}, round_name),
    ),
    switchPanel,
    standing && h("h2", {}, standing),
    results.length > 0 && h("ul", { class: "list" }, results.map(result)),
    "hasFixtures" in panel.dataset &&
      h(
        "a",
        { class: "button", href: `/t/${tournament}/fixtures/?entry=${me.entry}` },
        "My fixtures and calendar",
      ),
    diary.has_tally_card &&
      h(
        "a",
        { class: "button", href: `/t/${tournament}/print/tallies/?entry=${me.entry}` },
        "My tally card",
      ),
    button("This is not me", () => choose(null), { class: "button quiet" }),
  );
}

// Every shard brings the notices, so any will do until a name is chosen.
const refresh = poll(() => `/t/${tournament}/live/entries/${me?.shard ?? 0}/`, {
  withCookies: "private" in panel.dataset,
  onChange(text) {
    diaries = JSON.parse(text);
    showNotices(diaries.notices ?? "");
    draw();
  },
});
listenWith(refresh);

chooser.addEventListener("click", (event) => {
  const link = event.target.closest("[data-entry]");
  if (!link) return;
  event.preventDefault();
  choose({ ...link.dataset });
});

document.getElementById("search").addEventListener("input", ({ target }) => {
  for (const row of chooser.querySelectorAll("li"))
    row.hidden = !plain(row.textContent).includes(plain(target.value));
});
draw();
