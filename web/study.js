// What Review and its neighbours need from JavaScript. It is loaded when one is first opened.

import "./clipboard.js";
import "./files.js";

export { default as prebuiltFigures } from "./figures.js"; // The build writes this.

const picker = document.getElementById("backup-file");

// `use` is given the file's size, and a function that reads the text between two of its bytes.
export function onFileChosen(use) {
  picker.addEventListener("change", () => {
    const [file] = picker.files;
    picker.value = ""; // Or the same file couldn't be chosen twice.
    if (file) use(file.size, readerOf(file));
  });
}

function readerOf(file) {
  let decoder; // It holds on to a character that the end of a piece has cut in two.
  return (start, end, done) => {
    if (start === 0) decoder = new TextDecoder();
    const decode = (bytes) => done(decoder.decode(bytes, { stream: end < file.size }));
    file.slice(start, end).arrayBuffer().then(decode, () => done(undefined));
  };
}

addEventListener("click", ({ target }) => {
  if (target.closest("[data-picks-file]")) picker.click();
  else if (target.closest("[data-prints]")) print();
  else target.closest(".grid button")?.scrollIntoView({ block: "nearest" });
});
