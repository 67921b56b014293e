// The wake lock and persistent storage, for Python, which can't wait for a promise.

let wakeLock = null;
let isWanted = false;

async function requestLock() {
  try {
    const lock = await navigator.wakeLock.request("screen");
    lock.addEventListener("release", () => (wakeLock = null));
    return lock;
  } catch {
    wakeLock = null; // Refused, as on a low battery. The next tap asks again.
  }
}

async function follow() {
  if (document.hidden || !isWanted) return (await wakeLock)?.release();
  // Over plain HTTP, browsers offer neither the lock nor persistence.
  if (navigator.wakeLock) wakeLock ??= requestLock();
}

// Safari grants the lock only during a tap, and every browser drops it when the page is hidden.
for (const kind of ["click", "visibilitychange"]) addEventListener(kind, follow);

window.keepAwake = (wanted) => {
  isWanted = wanted;
  follow();
};

async function isGrantedPersistence() {
  return Boolean(await navigator.storage?.persist?.().catch(console.warn));
}

window.askToPersist = (done) => void isGrantedPersistence().then(done);
