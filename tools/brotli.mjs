// Writes a file, compressed as far as Brotli can, to standard output.
//
//   node tools/brotli.mjs FILE

import { readFileSync } from "node:fs";
import { brotliCompressSync, constants } from "node:zlib";

const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
process.stdout.write(brotliCompressSync(readFileSync(process.argv[2]), { params }));
