// Goes on from the copy of a table's card: to the game there now, or else to the phone's last.

import { request } from "../../web/network.js";
import { recall } from "../../web/storage.js";

const PATIENCE_MS = 4000;

async function goOn() {
  const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answered = await Promise.race([request("/manifest.json"), silence]);
  // The server never answers with a copy when the address has a query.
  location.replace((!answered && recall("last-pad")) || `${location.pathname}?now`);
}

// In a frame, it is only being put in the cache.
if (window === top) goOn();
