// What the Real table needs from JavaScript. It is loaded when that is first opened.

import "./clipboard.js";

export { saveFile } from "./files.js";
