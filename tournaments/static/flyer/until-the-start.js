// At the start, the flyer gives way to the tables without anybody reloading.

const flyer = /** @type {HTMLElement} */ (document.getElementById("flyer"));

new MutationObserver(() => {
  if (flyer.querySelector("[data-started]")) location.replace(location.pathname);
}).observe(flyer, { childList: true });
