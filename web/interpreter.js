// Pyodide with the site's compiled modules as its standard library, for which pyscript.toml has no key.

import "./downloads.js";
import { keepFeaturesIn } from "./features.js";
import { loadPyodide as load } from "../vendor/pyodide/pyodide.js";

export { version } from "../vendor/pyodide/pyodide.js";

const indexURL = new URL("../vendor/pyodide/", import.meta.url).href;

export async function loadPyodide(options) {
  try {
    const pyodide = await load({ ...options, indexURL, stdLibURL: "python.bin" });
    keepFeaturesIn(pyodide.FS);
    return pyodide;
  } catch (cause) {
    // PyScript leaves this unhandled, and loader.js reports only errors that name the site's scripts.
    throw new Error("Python didn’t start.", { cause });
  }
}
