// Tells a browser that is too old for the site so. It is no module, and uses no newer syntax,
// because such a browser cannot read the other scripts at all.

// `aspect-ratio` came with iOS 15.0, as did the newest syntax that the other scripts use.
if (!(window.CSS && CSS.supports("aspect-ratio", "1") && "replaceChildren" in document.body)) {
  const notice = document.createElement("p");
  notice.className = "notice fault";
  notice.setAttribute("role", "alert");
  notice.textContent =
    "This browser is too old for Scorekeeper, so it cannot keep score or follow a game. " +
    "Update it, or use another phone. An iPhone needs iOS 15 or later.";
  document.body.insertBefore(notice, document.body.firstChild);
}
