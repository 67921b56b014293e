// Keeps the screen awake with friends and at the Real table, where it also asks that saves be kept.
// Here rather than in Python, where waiting for a promise would take async code.

const WARNED_KEY = "blackjack-coach.warned-of-sleep";
const SLEEP_WARNING = `
  <dialog id="sleep-warning" aria-labelledby="sleep-warning-title">
    <form method="dialog">
      <h2 id="sleep-warning-title">The screen may go to sleep</h2>
      <p>An app on the Home Screen can’t keep the screen awake before iPadOS or iOS 18.4. Update this
        device, or choose a longer Auto-Lock in its Settings, under Display &amp; Brightness.</p>
      <div class="buttons"><button class="primary">OK</button></div>
    </form>
  </dialog>`;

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

// There the lock is offered and does nothing, so only the version tells. An iPad calls itself a Mac,
// and gives Safari's version, which is the system's.
function isOldInstalledAppleApp() {
  if (!navigator.standalone || !navigator.maxTouchPoints) return false;
  const { userAgent } = navigator;
  const [, major = 0, minor = 0] = /Version\/(\d+)\.(\d+)/.exec(userAgent) ?? /OS (\d+)_(\d+)/.exec(userAgent) ?? [];
  return Number(major) < 18 || (Number(major) === 18 && Number(minor) < 4);
}

function warnOfSleepOnce() {
  const needsLock = document.body.matches(':not(.loading):is([data-table="real"], [data-table="friends"])');
  if (!needsLock || document.getElementById("sleep-warning")) return;
  try {
    if (localStorage.getItem(WARNED_KEY)) return;
    localStorage.setItem(WARNED_KEY, "yes");
  } catch {
    // Without storage, it is said once at each start.
  }
  document.body.insertAdjacentHTML("beforeend", SLEEP_WARNING);
  document.getElementById("sleep-warning").showModal();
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

// Only once the table has changed, because that closes any open dialog.
if (isOldInstalledAppleApp()) new MutationObserver(warnOfSleepOnce).observe(document.body, { attributes: true });
