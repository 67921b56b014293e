// Pyodide reports no progress, so the large files are fetched from here and their bytes counted.

const plainFetch = window.fetch;

async function checkedFetch(...request) {
  const response = await plainFetch(...request);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response;
}

async function countBytes(response, expected, onBytes) {
  const reader = response.body.getReader();
  let size = 0;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    size += chunk.value.length;
    onBytes(chunk.value.length);
  }
  // Given a damaged file, Pyodide waits for ever and says nothing.
  if (size !== expected) throw new Error(`${response.url} is not the file that was built`);
}

// Browsers compile WebAssembly only under its own type, which some hosts don't know.
function withWasmType(response) {
  const type = "application/wasm";
  const mistyped = response.url.endsWith(".wasm") && response.headers.get("content-type") !== type;
  return mistyped ? new Response(response.body, { headers: { "content-type": type } }) : response;
}

// Until the function returned is called, a fetch of one of these files is handed the response that
// is already on its way, and any fetch that fails is reported.
export function startDownloads(sizes, onProgress, onFailure) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  const onBytes = (bytes) => onProgress(Math.min((received += bytes) / total, 1));
  const address = (path) => new URL(path, location.href).href;

  const started = new Map();
  for (const [path, size] of Object.entries(sizes)) {
    // Revalidated, so that a cached file of an earlier build is never mixed in.
    const response = checkedFetch(path, { cache: "no-cache" });
    response.then((arrived) => countBytes(arrived.clone(), size, onBytes)).catch(onFailure);
    started.set(address(path), response.then(withWasmType));
  }

  window.fetch = (resource, options) => {
    const response = started.get(address(resource)) ?? checkedFetch(resource, options);
    response.catch(onFailure);
    return response;
  };
  return () => {
    window.fetch = plainFetch;
    started.clear();
  };
}
