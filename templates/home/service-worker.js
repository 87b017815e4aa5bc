// Lets the front page and any game that this phone has opened load with no connection.

const FILES = [{% for file in files %}"{{ file|escapejs }}", {% endfor %}];
const CACHE = "{{ version|escapejs }}";
const KEPT_PAGES = /^\/(g\/[a-z2-7]+\/)?$/;
const PATIENCE_MS = 4000;

addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(["/", ...FILES])).then(() => skipWaiting()));
});

addEventListener("activate", (event) => event.waitUntil(takeOver()));

// Kept pages name the old version's files, so they are fetched again.
async function takeOver() {
  const pages = [];
  for (const name of await caches.keys()) {
    if (name === CACHE) continue;
    pages.push(...(await (await caches.open(name)).keys()).map(({ url }) => url));
    await caches.delete(name);
  }
  await clients.claim();
  await keep(pages);
}

// Every page asks, because one cannot tell whether it loaded before this worker took over.
addEventListener("message", (event) => {
  const { url } = event.source;
  event.waitUntil(caches.match(url, { ignoreVary: true }).then((kept) => kept ?? keep([url])));
});

async function keep(pages) {
  const cache = await caches.open(CACHE);
  const wanted = pages.filter((url) => KEPT_PAGES.test(new URL(url).pathname));
  await Promise.allSettled(wanted.map((url) => cache.add(url)));
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (pathname === "/sign-out/") event.waitUntil(forgetPages());
  if (request.method !== "GET") return;
  if (FILES.includes(pathname)) event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  else if (request.mode === "navigate" && KEPT_PAGES.test(pathname)) event.respondWith(freshOrKept(request));
});

async function freshOrKept(request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreVary: true });
  const fresh = fetch(request).then((response) => {
    if (response.ok) cache.put(request, response.clone());
    return response.status >= 500 && kept ? kept : response;
  });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

async function forgetPages() {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    if (KEPT_PAGES.test(new URL(request.url).pathname)) await cache.delete(request);
  }
}
