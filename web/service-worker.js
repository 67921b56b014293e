// Serves each page one whole build, from a cache per build. The build puts this at the site's root.
//
// A page starts on the newest build whose cache is whole, and is pinned to it for life. Whichever
// worker is active serves them all, so an update needs no skipWaiting(), which Chromium may put off.

// Each file's path, with its hash in the form that `integrity` takes.
const { version, files } = { /* build: contents */ };

const SCOPE = registration.scope;
// Other apps, and other copies of this one, may share the origin and so its caches.
const FAMILY = `blackjack-coach ${SCOPE} `;
const CACHE = FAMILY + version;
// Two kinds of entry are no files: a seal that numbers a whole cache, and a pin for each page.
const SEAL = `${SCOPE}.seal`;
const PINS = `${SCOPE}.pinned/`;
// Pages of another program are pinned to this cache, which has no files.
const NO_BUILD = `${FAMILY}none`;

// Only here do programs take turns at an address, and here no captive portal can answer.
const ON_THIS_DEVICE = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
// Windows takes seconds to say that nothing listens on a port.
const PORT_CHECK_MILLISECONDS = 500;

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY));
}

async function integrityOf(response) {
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}`;
}

async function obtain(path) {
  for (const cacheName of await ownCaches()) {
    const kept = await caches.match(SCOPE + path, { cacheName });
    if (kept && (await integrityOf(kept)) === files[path]) return kept;
  }
  // The page has just fetched most files. The hash refuses a stale, cut or foreign one.
  const get = (cache) => fetch(SCOPE + path, { cache, integrity: files[path] });
  return get("force-cache").catch(() => get("reload"));
}

// Browsers refuse to open a page from a response that was redirected, as from / to /index.html.
function withoutRedirect(response) {
  return response.redirected ? new Response(response.body, response) : response;
}

async function newestBuild() {
  let newest = { number: 0 };
  for (const cacheName of await ownCaches()) {
    const number = await (await caches.match(SEAL, { cacheName }))?.json();
    if (number > newest.number) newest = { number, cacheName };
  }
  return newest;
}

// Afterwards the cache is whole, or it is gone.
async function fillCache() {
  const cache = await caches.open(CACHE);
  const outcomes = await Promise.allSettled(
    Object.keys(files).map(async (path) => cache.put(SCOPE + path, withoutRedirect(await obtain(path)))),
  );
  const failure = outcomes.find(({ status }) => status === "rejected");
  if (failure) {
    // If it is sealed already, this is an earlier build that has been published again.
    if (!(await cache.match(SEAL))) await caches.delete(CACHE);
    throw failure.reason;
  }
  await cache.put(SEAL, new Response((await newestBuild()).number + 1));
}

async function pin(pageId, cacheName) {
  // With storage full there is no pin, and the page just gets the newest build each time.
  await (await caches.open(cacheName)).put(PINS + pageId, new Response()).catch(console.warn);
}

// The pins that this worker has made since it woke, so that a starting page's files need no search.
const freshPins = new Map();

async function pinToNewest(pageId) {
  const { cacheName } = await newestBuild();
  if (!cacheName) return;
  await pin(pageId, cacheName);
  if (pageId) freshPins.set(pageId, cacheName);
}

async function pinnedCache(pageId) {
  for (const cacheName of await ownCaches()) {
    if (await caches.match(PINS + pageId, { cacheName })) return cacheName;
  }
}

// A first visit was served by the network, and should go on working without it.
async function adoptOpenPages() {
  await clients.claim();
  for (const { id } of await clients.matchAll()) {
    if (!(await pinnedCache(id))) await pinToNewest(id);
  }
}

async function dropUnusedBuilds() {
  for (const name of await ownCaches()) {
    const cache = await caches.open(name);
    let inUse = false;
    for (const { url } of (await cache.keys()).filter(({ url }) => url.startsWith(PINS))) {
      if (await clients.get(url.slice(PINS.length))) inUse = true;
      else await cache.delete(url);
    }
    // The cache of a build that is still arriving has no pages either.
    if (inUse || registration.installing) continue;
    if (name !== (await newestBuild()).cacheName) await caches.delete(name);
  }
}

async function statusOf(pageId) {
  // A browser, or another app, may have emptied the caches.
  if (!(await newestBuild()).cacheName) await fillCache();
  await dropUnusedBuilds();
  const [pinned, { cacheName }] = [await pinnedCache(pageId), await newestBuild()];
  if (!cacheName) return "failed";
  return pinned && pinned !== cacheName ? "update" : "ready";
}

async function uninstall() {
  await registration.unregister();
  for (const name of await ownCaches()) await caches.delete(name);
}

// Whether another program now has this port, in which case the page is left to it. The offline copy
// goes only if that program says outright that this worker's script is not there.
async function yieldToOtherProgram(pageId) {
  const answer = await fetch(location.href, { cache: "no-store", redirect: "manual" }).catch(() => null);
  if (!answer || answer.status >= 500) return false;
  // Every version of this script has the app's name in it.
  if (answer.ok && (await answer.text()).includes("blackjack-coach")) return false;
  await (answer.status === 404 ? uninstall() : pin(pageId, NO_BUILD));
  return true;
}

async function fromCache(pageId, path) {
  const cacheName = freshPins.get(pageId) ?? (await pinnedCache(pageId)) ?? (await newestBuild()).cacheName;
  return cacheName && caches.match(SCOPE + path, { cacheName });
}

async function openPage(pageId, path, yielded) {
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PORT_CHECK_MILLISECONDS, false));
  if (await Promise.race([yielded, tooSlow])) return;
  await pinToNewest(pageId);
  return fromCache(pageId, path);
}

addEventListener("install", (event) => event.waitUntil(fillCache()));

addEventListener("activate", (event) => event.waitUntil(adoptOpenPages()));

addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length).replace(/[?#].*/, "").replace(/^index\.html$/, "");
  const answer = (cached) =>
    event.respondWith(cached.catch(console.warn).then((response) => response ?? fetch(event.request)));
  // Other builds have other files, so any might be cached.
  if (mode !== "navigate") return answer(fromCache(event.clientId, path));

  const yielded = ON_THIS_DEVICE && yieldToOtherProgram(event.resultingClientId);
  event.waitUntil(yielded);
  // Other pages are none of this app's.
  if (Object.hasOwn(files, path)) answer(openPage(event.resultingClientId, path, yielded));
});

addEventListener("message", (event) => {
  const status = statusOf(event.source.id).catch(() => "failed");
  event.waitUntil(status.then((word) => event.ports[0].postMessage(word)));
});
