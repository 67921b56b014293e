// What Review and its neighbours need from JavaScript. It is loaded when one is first opened.

import "./clipboard.js";

export { saveFile } from "./files.js";
export { default as prebuiltFigures } from "./figures.js"; // The build writes this.

const picker = document.getElementById("backup-file");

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
