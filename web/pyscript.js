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
  const restoreDatabases = hideDatabases();
  import("./interpreter.js").catch(onError);
  const { hooks } = await import("../vendor/pyscript/core.js");

  // PyScript turns its worker hooks into code with Function(), which the policy forbids.
  for (const callbacks of Object.values(hooks.worker)) callbacks.clear();

  hooks.main.onReady.add(({ interpreter, io }) => {
    restoreDatabases();
    onPythonUp();
    // Ahead of the sources that PyScript is about to write out: the archive has those compiled too.
    interpreter.runPython("import sys; sys.path.insert(0, '/app.zip')");
    io.stderr = onError;
  });
}
