// Runs a Python file's main() in the pinned Pyodide, from the project's folder.
//
//   node tools/pyodide.mjs [--built] SCRIPT [ARGUMENT...]
//
// With --built, the standard library and the app are the compiled ones that the site ships.

import { readFileSync, realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const built = process.argv[2] === "--built";
const args = process.argv.slice(built ? 3 : 2);

// Compiled code then keeps its line numbers but not its columns, which are much of its size.
const env = { PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide(built ? { stdLibURL: inProject("build/python.zip") } : { env });
if (built) pyodide.FS.writeFile("/features.code", readFileSync(inProject("build/features.code")));
pyodide.mountNodeFS("/project", inProject(""));
pyodide.mountNodeFS("/pyscript", realpathSync(inProject("node_modules/@pyscript/core/src/stdlib")));
pyodide.FS.chdir("/project");

const sys = pyodide.pyimport("sys");
pyodide.registerJsModule("host", {
  modules_at_start: pyodide.runPython("import sys; ' '.join(sys.modules)"),
});
sys.argv = pyodide.toPy(args);
sys.dont_write_bytecode = true;
pyodide.runPython("import gc; gc.enable()"); // As main.py does on the site.

try {
  pyodide.runPython(readFileSync(inProject(args[0]), "utf8"), { filename: args[0] });
  await pyodide.globals.get("main")();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
