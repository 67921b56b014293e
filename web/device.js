// At the Real table, keeps the screen awake and asks the browser never to evict what is saved.
// Here rather than in Python, where waiting for a promise would take async code.

let wakeLock = null;
let askedToPersist = false;

async function keepAwake() {
  try {
    const lock = await navigator.wakeLock.request("screen");
    lock.addEventListener("release", () => (wakeLock = null));
    return lock;
  } catch {
    wakeLock = null; // Refused, as on a low battery. The next tap asks again.
  }
}

async function follow() {
  const atRealTable = location.hash === "#real-table" && !document.hidden;
  if (!atRealTable) return (await wakeLock)?.release();

  // Over plain HTTP, browsers offer neither.
  if (navigator.wakeLock) wakeLock ??= keepAwake();
  if (!askedToPersist) navigator.storage?.persist?.().catch(console.warn);
  askedToPersist = true;
}

// Safari grants the lock only during a tap, and every browser drops it when the page is hidden.
for (const kind of ["click", "hashchange", "visibilitychange"]) addEventListener(kind, follow);
follow();
