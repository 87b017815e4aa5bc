// Stops a backup that is too large to send, and says how else to bring it in.

for (const input of document.querySelectorAll("input[data-most]")) {
  if (!(input instanceof HTMLInputElement)) continue;
  input.addEventListener("change", () => {
    const tooLarge = (input.files?.[0]?.size ?? 0) > Number(input.dataset.most);
    input.setCustomValidity(
      tooLarge
        ? "That is too large to send. Use “Look on a USB stick”, which opens any folder."
        : "",
    );
    input.reportValidity();
  });
}
