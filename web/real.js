// What the Real table needs from JavaScript. It is loaded when that is first opened.

import "./clipboard.js";
import "./files.js";
