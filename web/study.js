// What Review and its neighbours need from JavaScript. It is loaded when one is first opened.

import "./clipboard.js";

export { default as prebuiltFigures } from "./figures.js"; // The build writes this.

const DOWNLOAD_SECONDS = 60;

const picker = document.getElementById("backup-file");

export function saveFile(name, type, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_SECONDS * 1000);
}

// `use` is given the size, and a function that reads the text.
export function onFileChosen(use) {
  picker.addEventListener("change", () => {
    const [file] = picker.files;
    picker.value = ""; // Or the same file couldn't be chosen twice.
    if (file) use(file.size, (done) => void file.text().then(done, () => done(undefined)));
  });
}

addEventListener("click", ({ target }) => {
  if (target.closest("[data-picks-file]")) picker.click();
  else if (target.closest("[data-prints]")) print();
  else target.closest(".grid button")?.scrollIntoView({ block: "nearest" });
});
