// Gives Python the code of every feature but the solo table, which starts without it.

import { downloadFeatures } from "./downloads.js";

// tools/in_pyodide/site_start.py imports from here.
const PATH = "/features.code";

let pythonFiles;
let loading;

window.hasFeatures = false;

export function keepFeaturesIn(fileSystem) {
  pythonFiles = fileSystem;
}

async function load() {
  try {
    pythonFiles.writeFile(PATH, await downloadFeatures());
    window.hasFeatures = true;
  } catch (error) {
    loading = undefined; // So the next call tries again.
    throw error;
  }
}

export const loadFeatures = () => (loading ??= load());
