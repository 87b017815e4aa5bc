"""Finds text that a reader cannot see whole: clipped, off the screen, or lying over other text."""

CUT_TEXT = """(bounded) => {
  const faults = new Set();
  const lines = [];
  const outside = (line, box, across, down) =>
    (across && (line.left < box.left - 1 || line.right > box.right + 1)) ||
    (down && (line.top < box.top - 1 || line.bottom > box.bottom + 1));
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const text = node.data.trim();
    const holder = node.parentElement;
    if (!text || !holder.checkVisibility({ opacityProperty: true })) continue;
    if (holder.closest("option, textarea, svg")) continue;
    const around = [];
    for (let each = holder; each !== document.body; each = each.parentElement) around.push(each);
    // This is how text is kept for screen readers only.
    if (around.some((each) => getComputedStyle(each).clipPath !== "none")) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, top, bottom, width, height } of range.getClientRects()) {
      if (!width) continue;
      // A line's box is taller than its letters.
      const line = { left, right, top: top + height / 4, bottom: bottom - height / 4, text, node };
      let scrolls = false;
      for (const each of around) {
        const style = getComputedStyle(each);
        const clips = (overflow) => ["hidden", "clip"].includes(overflow);
        scrolls ||= !bounded && ["auto", "scroll"].includes(style.overflowX);
        const across = !scrolls && style.overflowX !== "visible";
        if (outside(line, each.getBoundingClientRect(), across, clips(style.overflowY)))
          faults.add(`clipped: ${text}`);
      }
      const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
      if (outside(line, screen, !scrolls, bounded)) faults.add(`off the screen: ${text}`);
      const floats = (each) => ["fixed", "sticky"].includes(getComputedStyle(each).position);
      if (!around.some(floats)) lines.push(line);
    }
  }
  lines.sort((one, other) => one.top - other.top);
  lines.forEach((line, at) => {
    for (let next = at + 1; lines[next]?.top < line.bottom; next++) {
      const other = lines[next];
      const shared = Math.min(line.right, other.right) - Math.max(line.left, other.left);
      if (other.node !== line.node && shared > 1) faults.add(`${line.text} lies on ${other.text}`);
    }
  });
  return [...faults];
}"""


def cut_text(page, can_scroll=True):
    """A TV cannot scroll, so there everything must be within the screen."""
    return page.evaluate(CUT_TEXT, not can_scroll)
