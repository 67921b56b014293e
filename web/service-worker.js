// Serves one whole build from a cache of its own. The build copies this to the site's root.

// Each file's path, with its hash in the form that `integrity` takes.
const { version, files } = { /* build: contents */ };

const SCOPE = registration.scope;
// Other apps, and other copies of this one, may share the origin and so its caches.
const FAMILY = `blackjack-coach ${SCOPE} `;
const CACHE = FAMILY + version;

// With the hash in the key, a file found in an earlier version's cache is known to be unchanged.
const keyFor = (path) => `${SCOPE}${path}?${encodeURIComponent(files[path])}`;

function pathOf(url) {
  const { origin, pathname } = new URL(url);
  const address = origin + pathname;
  if (!address.startsWith(SCOPE)) return null;
  const path = address.slice(SCOPE.length);
  return path === "index.html" ? "" : path;
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY));
}

async function obtain(path, cacheNames) {
  for (const cacheName of cacheNames) {
    const kept = await caches.match(keyFor(path), { cacheName });
    if (kept) return kept;
  }
  // The page has just fetched most files. The hash refuses a stale, cut or foreign one.
  const get = (cache) => fetch(SCOPE + path, { cache, integrity: files[path] });
  return get("force-cache").catch(() => get("reload"));
}

// Afterwards the cache is whole, or it is gone.
async function fillCache() {
  const [cache, cacheNames] = await Promise.all([caches.open(CACHE), ownCaches()]);
  const present = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(files).filter((path) => !present.has(keyFor(path)));
  const outcomes = await Promise.allSettled(
    missing.map(async (path) => cache.put(keyFor(path), await obtain(path, cacheNames))),
  );
  const failure = outcomes.find(({ status }) => status === "rejected");
  if (failure) {
    await caches.delete(CACHE);
    throw failure.reason;
  }
}

async function dropOtherVersions() {
  if (registration.installing || registration.waiting) return; // One of them is the next version's.
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

// Another tab may be in mid-hand on the old version, and would be handed files of the new one.
async function takeOverIfAlone() {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter(({ url }) => pathOf(url) === "").length <= 1) await skipWaiting();
}

async function respond(request, path) {
  return (await caches.match(keyFor(path), { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(fillCache()));

addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([clients.claim(), dropOtherVersions()]));
});

addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (event.request.method === "GET" && Object.hasOwn(files, path)) {
    event.respondWith(respond(event.request, path));
  }
});

addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(takeOverIfAlone());
  if (event.data === "are-you-whole") {
    const answer = (whole) => () => event.ports[0].postMessage(whole);
    event.waitUntil(fillCache().then(answer(true), answer(false)));
  }
});
