// Starts PyScript, with what it takes to run under this page's policy and without storage.

// PyScript opens a database for its package cache, and never starts where that is blocked. The site
// has no packages, so until the function returned is called, it finds an empty database instead.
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
  // PyScript would leave these failures unhandled, with nothing to show that they are the game's.
  import("./interpreter.js").then(({ loadPyodide }) => loadPyodide()).catch(onError);
  import(document.querySelector('link[href^="vendor/pyscript/toml-"]').href).catch(onError);

  const restoreDatabases = hideDatabases();
  const { hooks } = await import("../vendor/pyscript/core.js");

  // PyScript turns its worker hooks into code with Function(), which the policy forbids.
  for (const callbacks of Object.values(hooks.worker)) callbacks.clear();

  hooks.main.onReady.add((python) => {
    restoreDatabases();
    onPythonUp();
    python.io.stderr = onError;
    // Before the script, PyScript would write out and import its own package, which is not used.
    python.run = (script) => python.interpreter.runPython(script, { filename: "main.py" });
  });
}
