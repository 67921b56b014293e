// node icons.mjs ICON.svg FOLDER SIZE...: the icon on felt, as a PNG of each size.

import { readFile, writeFile } from "node:fs/promises";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [icon, folder, ...sizes] = process.argv.slice(2);

// Launchers may crop an icon to a circle of 80% of its width, so the chip stays inside that.
const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <rect width="100" height="100" fill="#10543b"/>
  <svg x="13" y="13" width="74" height="74">${await readFile(icon, "utf8")}</svg>
</svg>`;

const renderer = new URL("../node_modules/@resvg/resvg-wasm/index_bg.wasm", import.meta.url);
await initWasm(await readFile(renderer));
for (const size of sizes) {
  const picture = new Resvg(drawing, { fitTo: { mode: "width", value: Number(size) } }).render();
  await writeFile(`${folder}/${size}.png`, picture.asPng());
}
