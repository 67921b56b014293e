// Keeps a press of Deal that is made while Python loads. _browser/router.py carries it out.

import { isAtSoloTable } from "./downloads.js";

const button = document.querySelector('#controls [data-intent="deal"]');
const label = button.firstChild;
const usualWords = label.data;
const listening = new AbortController();

// "tap", "key", or nothing.
let press = "";

const isOffered = () => isAtSoloTable() && !press && !listening.signal.aborted;

function keep(how) {
  press = how;
  label.data = press ? `✓ ${usualWords}` : usualWords;
  if (isOffered()) button.removeAttribute("aria-disabled");
  else button.setAttribute("aria-disabled", "true");
}

function onKey(event) {
  const key = event.key?.toLowerCase().replace(" ", "space");
  const isForFocused = ["enter", "space"].includes(key) && event.target.closest("a, button");
  if (isForFocused || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (isOffered() && button.dataset.keys.split(" ").includes(key)) {
    event.preventDefault();
    keep("key");
  }
}

function onClick(event) {
  if (isOffered()) keep("tap");
  // The button becomes one of the moves, and Enter must not press that.
  if (event.detail) button.blur();
}

function stop() {
  listening.abort();
  keep("");
}

export function keepEarlyDeal() {
  const { signal } = listening;
  button.addEventListener("click", onClick, { signal });
  addEventListener("keydown", onKey, { signal });
  addEventListener("hashchange", () => keep(""), { signal });
  addEventListener("blackjack:failed", stop, { signal });
  keep("");
}

// From here on the button is Python's, which is about to draw it.
window.takeEarlyDeal = () => {
  listening.abort();
  return press;
};
