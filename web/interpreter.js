// Pyodide, as PyScript is given it. Importing this starts Python at once, instead of after the page
// has loaded and PyScript has read its settings.

import "./downloads.js";
import { loadPyodide as load } from "../vendor/pyodide/pyodide.js";

export { version } from "../vendor/pyodide/pyodide.js";

// Pyodide would look for this under its .mjs name, which the build has changed.
async function createPyodideModule(settings) {
  const { default: create } = await import("../vendor/pyodide/pyodide.asm.js");
  return create(settings);
}

const interpreter = load({ stdLibURL: "python.bin", createPyodideModule });

export const loadPyodide = () => interpreter;
