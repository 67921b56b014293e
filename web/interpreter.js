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

// Pyodide would start compiling only after its own script has run. Here both happen at once.
const compiled = WebAssembly.compileStreaming(fetch("vendor/pyodide/pyodide.asm.wasm"));
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (_response, imports) => {
  WebAssembly.instantiateStreaming = instantiateStreaming;
  const module = await compiled;
  return { module, instance: await WebAssembly.instantiate(module, imports) };
};

const loaded = load({ stdLibURL: "python.bin", createPyodideModule });
// If compiling fails, Pyodide waits for ever and says nothing.
const interpreter = Promise.all([loaded, compiled]).then(() => loaded);

export const loadPyodide = () => interpreter;
