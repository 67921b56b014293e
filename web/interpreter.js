// Pyodide, as PyScript is given it. Importing this starts Python at once, instead of after PyScript
// has fetched and read its settings, one request at a time.

import { loadPyodide as load } from "../vendor/pyodide/pyodide.mjs";

export { version } from "../vendor/pyodide/pyodide.mjs";

const interpreter = load();

export const loadPyodide = () => interpreter;
