// Sends a club's file in pieces when it is large: one request takes 6 MB, within a minute.

const PIECE_BYTES = 1024 * 1024;

const form = document.querySelector("form[data-in-pieces]");
const input = form?.querySelector("input[data-largest]");
const progress = form?.querySelector("progress");

if (form instanceof HTMLFormElement && input instanceof HTMLInputElement && progress) {
  input.addEventListener("change", () => {
    const tooLarge = (input.files?.[0]?.size ?? 0) > Number(input.dataset.largest);
    input.setCustomValidity(tooLarge ? (input.dataset.tooLarge ?? "") : "");
    input.reportValidity();
  });

  form.addEventListener("submit", async (event) => {
    const file = input.files?.[0];
    if (!file || file.size <= PIECE_BYTES) return;
    event.preventDefault();
    event.stopPropagation();
    if (!progress.hidden) return;
    progress.hidden = false;
    const arrived = await sendInPieces(form, file, progress).catch(() => false);
    progress.hidden = true;
    if (arrived) return location.assign(form.dataset.inPieces ?? "");
    input.setCustomValidity("The file did not arrive. Check the connection, and try again.");
    input.reportValidity();
    input.addEventListener("blur", () => input.setCustomValidity(""), { once: true });
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {File} file
 * @param {HTMLProgressElement} progress
 * @returns {Promise<boolean>} Whether the server took every piece.
 */
async function sendInPieces(form, file, progress) {
  const body = new FormData(form);
  for (let at = 0; at < file.size; at += PIECE_BYTES) {
    progress.value = at / file.size;
    body.set("at", `${at}`);
    body.set("file", file.slice(at, at + PIECE_BYTES), file.name);
    // A piece that is kept is answered with a redirect, to a page that is not ready yet.
    const { type } = await fetch(form.action, { method: "POST", body, redirect: "manual" });
    if (type !== "opaqueredirect") return false;
  }
  return true;
}
