// Loads PyScript, which then starts Python and runs main.py, and hooks it up to the page's loader.

// PyScript opens a database for its package cache, even with `packages_cache = "never"`. If that
// fails, as it can when storage is blocked or full, it never starts. The site has no packages, so until
// the function returned is called, it finds an empty database instead.
// tests/browser/test_pyscript.py fails if an upgrade defeats this, or makes it needless.
function hideDatabases() {
  function answer(result) {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  }
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };

  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) } });
  return () => Object.defineProperty(window, "indexedDB", real);
}

export async function startPyScript(onPythonUp, onError) {
  const restoreDatabases = hideDatabases();
  const { hooks } = await import("../vendor/pyscript/core.js");

  // PyScript turns its worker hooks into code with Function(), which the policy forbids.
  for (const callbacks of Object.values(hooks.worker)) callbacks.clear();

  hooks.main.onReady.add(({ io }) => {
    restoreDatabases();
    onPythonUp();
    // PyScript sends here both an exception in main.py and each line that Python writes to stderr.
    io.stderr = (problem) => (problem instanceof Error ? onError(problem) : console.warn(problem));
  });

  // PyScript and Pyodide import the rest of the preloaded modules, but don't report one that fails.
  const preloads = document.querySelectorAll('link[rel="modulepreload"]');
  await Promise.all(Array.from(preloads, ({ href }) => import(href)));
}
