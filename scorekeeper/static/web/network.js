// Requests that give up in time, and the server's clock.

import { betweenTaps } from "./presses.js";

const TIMEOUT_MS = 8000;
let clockOffset = 0;

// A phone's own clock may be minutes out.
export const serverNow = () => Date.now() + clockOffset;

// Resolves with null when the server cannot be reached, or has failed.
export async function request(url, options = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(url, { cache: "no-store", ...options, signal: abort.signal });
    const offset = Date.parse(response.headers.get("Date")) - Date.now();
    if (Math.abs(offset - clockOffset) > 2000) clockOffset = offset;
    if (response.status >= 500) return null;
    return { status: response.status, headers: response.headers, text: await response.text() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    // Whoever asked may redraw the page.
    await betweenTaps();
  }
}

export async function callApi(method, path, body, headers = {}) {
  const csrf = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
  const answer = await request(`/api/v1/${path}`, {
    method,
    body: body && JSON.stringify(body),
    headers: { "Content-Type": "application/json", "X-CSRFToken": csrf, ...headers },
  });
  if (!answer) return null;
  try {
    const data = answer.status === 304 ? null : JSON.parse(answer.text);
    // A proxy that compresses may turn "3" into "3-gzip".
    const etag = answer.headers.get("ETag")?.replace(/-(gzip|deflate|br|zstd)"$/, '"');
    return { status: answer.status, etag, data };
  } catch {
    // A Wi-Fi sign-in page answered in the server's place.
    return null;
  }
}

// crypto.randomUUID is missing on plain HTTP.
export const randomKey = () =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-");

// Runs `task` every so often while the page is in view, and at once when it comes back.
export function keepDoing(task, milliseconds) {
  let timer;
  let running = false;
  const run = async () => {
    clearTimeout(timer);
    if (running || document.hidden) return;
    running = true;
    try {
      await task();
    } finally {
      running = false;
      timer = setTimeout(run, milliseconds);
    }
  };
  document.addEventListener("visibilitychange", run);
  addEventListener("online", run);
  run();
}
