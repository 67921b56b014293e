// What Review and its neighbours need from JavaScript. It is loaded when one is first opened.

import "./copy-link.js";

const DOWNLOAD_SECONDS = 60;
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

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

// The chart is one stop for the Tab key, and the arrows move within it.
addEventListener("keydown", (event) => {
  const [cell, step] = [event.target.closest(".grid td"), STEPS[event.key]];
  if (!cell || !step || event.altKey || event.metaKey) return;
  const rows = [...document.querySelectorAll(".grid tbody tr")];
  const row = rows[rows.indexOf(cell.parentElement) + step[0]];
  row?.cells[cell.cellIndex + step[1]]?.querySelector("button")?.focus();
  event.preventDefault();
});

// Typing a count picks its button, and Enter presses it.
let typed = "";
addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
  if (ctrlKey || metaKey || altKey || !document.querySelector(".numbers")) return;
  typed = /^[-+\d]$/.test(key) ? typed + key : "";
  const number = typed.match(/-?(10|\d)$/)?.[0];
  if (number) document.querySelector(`[data-intent="number:${Number(number)}"]`).focus();
});
