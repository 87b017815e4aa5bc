// Shrinks the text in a box until all of it shows. Only the browser knows how wide a name is.

const STEP = 0.95;
// Below this, breaking a word reads better than shrinking it further.
const CRAMPED = 0.6;
const SMALLEST = 0.3;

/**
 * Sets `--fit` on the box to the largest scale, up to 1, at which nothing overflows it.
 * @param {HTMLElement} box
 */
function fit(box) {
  for (let scale = 1; scale > SMALLEST; scale *= STEP) {
    box.style.setProperty("--fit", String(scale));
    box.classList.toggle("cramped", scale < CRAMPED);
    if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth) return;
  }
}

/**
 * Fits the box now, and again whenever its content or the screen changes.
 * @param {HTMLElement} box
 */
export function keepFitted(box) {
  new MutationObserver(() => fit(box)).observe(box, { childList: true, subtree: true });
  addEventListener("resize", () => fit(box));
  fit(box);
}
