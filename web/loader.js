// Starts PyScript, shows how far it has got, and reports every error that nothing else caught.

const STALL_SECONDS = 20;
const DOWNLOAD_SHARE = 0.7;
const PROGRESS_STEPS = 20;
const CONNECTION_ADVICE = "Check your connection, then try again.";

const progress = document.getElementById("loading-progress");
const isLoading = () => document.body.classList.contains("loading");

let stallTimer;
let pythonStarted = false;

function advance(share, text) {
  // In steps, because each repaint takes time away from loading.
  progress.value = Math.max(progress.value, Math.floor(share * PROGRESS_STEPS) / PROGRESS_STEPS);
  pageStatus.say(text, false);
  clearTimeout(stallTimer);
  stallTimer = setTimeout(
    () => pageStatus.say(`Loading has stalled. ${CONNECTION_ADVICE}`, true),
    STALL_SECONDS * 1000,
  );
}

function failToLoad(error) {
  console.error(error);
  pageStatus.fail(`The game couldn’t be loaded. ${CONNECTION_ADVICE}`, true);
}

// Starts the large downloads now and counts their bytes. Pyodide offers no progress of its own, so
// its later fetch of each file is handed the response that is already on its way.
function watchDownloads() {
  const sizes = JSON.parse(document.getElementById("downloads").textContent);
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const plainFetch = window.fetch;
  let received = 0;

  async function checkedFetch(...request) {
    const response = await plainFetch(...request);
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    return response;
  }

  async function count(response) {
    const reader = response.body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; ) {
      received += chunk.value.length;
      const share = Math.min(received / total, 1);
      const text = share < 1 ? "Downloading the table…" : "Starting Python…";
      advance(DOWNLOAD_SHARE * share, text);
    }
  }

  const started = new Map();
  for (const path of Object.keys(sizes)) {
    const response = checkedFetch(path);
    response.then((arrived) => count(arrived.clone())).catch(failToLoad);
    started.set(new URL(path, location.href).href, response);
  }

  window.fetch = (resource, options) => {
    const response = started.get(new URL(resource, location.href).href) ?? checkedFetch(resource, options);
    response.catch(failToLoad);
    return response;
  };
  addEventListener("py:done", () => {
    window.fetch = plainFetch;
    started.clear();
  });
}

function showTable() {
  clearTimeout(stallTimer);
  document.body.classList.remove("loading");
}

// An exception in Python reaches JavaScript through whichever callback was running.
function report(error) {
  if (isLoading() && !pythonStarted) return failToLoad(error);
  showTable();
  document.getElementById("fault-details").textContent = error?.message ?? String(error);
  const dialog = document.getElementById("fault");
  if (!dialog.open) dialog.showModal();
}

async function start() {
  addEventListener("error", (event) => report(event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => report(event.reason));
  addEventListener("py:progress", ({ detail }) => {
    if (detail === "Loaded interpreter") advance(0.9, "Shuffling…");
  });
  addEventListener("blackjack:listening", () => (pythonStarted = true));
  addEventListener("blackjack:ready", showTable);

  advance(0, "Downloading the table…");
  watchDownloads();
  import("./interpreter.js").catch(failToLoad);
  const { hooks } = await import("../vendor/pyscript/core.js");
  // PyScript turns its worker hooks into code with Function(), which the page's policy forbids.
  for (const callbacks of Object.values(hooks.worker)) callbacks.clear();
  hooks.main.onReady.add(({ interpreter, io }) => {
    // Ahead of the sources that PyScript is about to write out: the archive has those compiled too.
    interpreter.runPython("import sys; sys.path.insert(0, '/app.zip')");
    io.stderr = (error) => (error instanceof Error ? report(error) : console.warn(error));
  });
}

if (!pageStatus.hasFailed()) start().catch(failToLoad);
