// Keeps the screen awake with friends and at the Real table, where it also asks that saves be kept.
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
  const atRealTable = location.hash === "#real-table";
  if (document.hidden || !(atRealTable || location.hash.startsWith("#room="))) return (await wakeLock)?.release();

  // Over plain HTTP, browsers offer neither.
  if (navigator.wakeLock) wakeLock ??= keepAwake();
  if (askedToPersist || !atRealTable) return;
  navigator.storage?.persist?.().catch(console.warn);
  askedToPersist = true;
}

// Safari grants the lock only during a tap, and every browser drops it when the page is hidden.
for (const kind of ["click", "hashchange", "visibilitychange"]) addEventListener(kind, follow);
follow();
