// A control that is redrawn or moved between a press and its release gets no click.

// A phone may send the click this long after the finger lifts.
const CLICK_MS = 350;
// A menu that a press opens can keep the release from the page.
const LONGEST_PRESS_MS = 5000;

/** @type {(() => void)[] | null} */
let waiting = null;
let timer = 0;

/**
 * Resolves once any press that is under way has had its click.
 * @returns {Promise<void>}
 */
export const betweenTaps = () =>
  new Promise((resolve) => (waiting ? waiting.push(resolve) : resolve()));

/** @param {number} milliseconds */
function endPressIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    for (const resolve of waiting ?? []) resolve();
    waiting = null;
  }, milliseconds);
}

function beginPress() {
  waiting ??= [];
  endPressIn(LONGEST_PRESS_MS);
}

addEventListener("pointerdown", beginPress, { capture: true });
addEventListener("pointerup", () => endPressIn(CLICK_MS), { capture: true });
addEventListener("pointercancel", () => endPressIn(0), { capture: true });
addEventListener("click", () => endPressIn(0), { capture: true });
