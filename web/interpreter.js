// Pyodide, as PyScript is given it. Importing this starts Python at once, instead of after the page
// has loaded and PyScript has read its settings.

import "./downloads.js";
import { loadPyodide as load } from "../vendor/pyodide/pyodide.mjs";

export { version } from "../vendor/pyodide/pyodide.mjs";

const interpreter = load({ stdLibURL: "python.bin" });

export const loadPyodide = () => interpreter;
