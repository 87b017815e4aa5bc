// Moves the TV on to its next slide. With no connection, it stays on the one that it has.

import { follow } from "../web/live.js";
import { keepFitted } from "./fit.js";

const SLIDE_MS = 10000;
const slide = document.getElementById("slide");
const address = slide.dataset.live;
slide.dataset.live = address + location.search;
const refresh = follow(slide);
keepFitted(slide);
keepFitted(document.querySelector("aside"));

setInterval(() => {
  const query = new URLSearchParams(location.search);
  query.set("slide", slide.querySelector("[data-next]").dataset.next);
  slide.dataset.live = `${address}?${query}`;
  refresh();
}, SLIDE_MS);

document.addEventListener("click", () => document.documentElement.requestFullscreen?.());
// Only HTTPS and localhost can keep the screen awake.
const stayAwake = () => navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
