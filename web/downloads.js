// Fetches what Python starts from, as soon as the page has named it and ahead of all else.
// Pyodide reports no progress, so the bytes are counted here.

const FEATURES = "features.bin";

// The installed app's address leads to the solo table too, unless another was used last.
export const isAtSoloTable = () => ["", "#last-table"].includes(location.hash);

const plainFetch = window.fetch;
const sizes = JSON.parse(document.getElementById("downloads").textContent);
const forPython = Object.keys(sizes).filter((path) => path !== FEATURES);
const awaited = isAtSoloTable() ? forPython : [...forPython, FEATURES];
const total = awaited.reduce((sum, path) => sum + sizes[path], 0);
const address = (path) => new URL(path, location.href).href;

let received = 0;
let onProgress = () => {};
let fail;
const failure = new Promise((resolve) => (fail = resolve));

async function checkedFetch(...request) {
  const response = await plainFetch(...request);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response;
}

// Revalidated, so that a cached file of an earlier build is never mixed in.
const download = (path) => checkedFetch(path, { cache: "no-cache" });

async function countBytes(response, path) {
  const reader = response.body.getReader();
  let size = 0;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    size += chunk.value.length;
    if (awaited.includes(path)) onProgress(Math.min((received += chunk.value.length) / total, 1));
  }
  // Given a damaged file, Pyodide waits for ever and says nothing.
  if (size !== sizes[path]) throw new Error(`${response.url} is not the file that was built`);
}

function usable(response, path) {
  const { body, headers } = response;
  if (path.endsWith(".bin")) return new Response(body.pipeThrough(new DecompressionStream("gzip")));
  // Browsers compile WebAssembly only under its own type, which some hosts don't know.
  const wasm = { "content-type": "application/wasm" };
  const mistyped = path.endsWith(".wasm") && headers.get("content-type") !== wasm["content-type"];
  return mistyped ? new Response(body, { headers: wasm }) : response;
}

// PyScript reads its settings several times.
const forOneReader = (response) => (response.url.endsWith(".toml") ? response.clone() : response);

// Pyodide takes addresses and not responses, so until Python is up, a fetch of one of those files is
// handed the response that is already on its way. tests/browser/test_pyscript.py checks that it is.
const started = new Map();
for (const path of forPython) {
  const response = download(path);
  response.then((arrived) => countBytes(arrived.clone(), path)).catch(fail);
  started.set(address(path), response.then((arrived) => usable(arrived, path)));
}

async function fetchFeatures() {
  const response = await download(FEATURES);
  await countBytes(response.clone(), FEATURES);
  return new Uint8Array(await usable(response, FEATURES).arrayBuffer());
}

let earlyFeatures = awaited.includes(FEATURES) ? fetchFeatures() : undefined;
earlyFeatures?.catch(() => {}); // Whoever takes the download reports its failure.

// The code of the other features, from the download that is on its way or else from a new one.
export function downloadFeatures() {
  const features = earlyFeatures ?? fetchFeatures();
  earlyFeatures = undefined;
  return features;
}

// This script runs first, so the network can go before the scripts that report failures arrive.
addEventListener("load", async () => {
  await failure;
  if (window.pageStatus) return;
  document.getElementById("loading-text").textContent =
    "The game couldn’t be loaded. Check your connection, then reload.";
});

window.fetch = (resource, options) => {
  // Extensions fetch things too. Python and PyScript never pass a Request.
  const isOwn = !(resource instanceof Request) && address(resource).startsWith(address("."));
  // Not called from here, or this file would be in the trace of a failure and make it the game's.
  if (!isOwn) return Promise.resolve().then(plainFetch.bind(window, resource, options));
  const early = started.get(address(resource));
  const response = early?.then(forOneReader) ?? checkedFetch(resource, options);
  response.catch(fail);
  return response;
};

// Until the function returned is called, any fetch of the site's files that fails is reported.
export function watchDownloads(progressed, onFailure) {
  onProgress = progressed;
  onProgress(received / total);
  failure.then(onFailure);
  return () => {
    window.fetch = plainFetch;
    started.clear();
  };
}
