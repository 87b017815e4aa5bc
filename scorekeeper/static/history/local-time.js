// Shows times in the viewer's own zone, on a page that has no club to take a zone from.

const format = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

for (const time of document.querySelectorAll("[data-seconds]")) {
  time.textContent = format.format(Number(time.getAttribute("data-seconds")) * 1000);
}
