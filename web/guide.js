// Leaving "How to play" steps back, so that the browser's Back button doesn't lead into it again.

// Kept in the history entry, so that it outlasts a reload.
const FROM_TABLE = "from-table";

function leaveGuide(event) {
  event.preventDefault();
  if (history.state === FROM_TABLE) history.back();
  else location.replace("#");
}

addEventListener("hashchange", ({ oldURL }) => {
  if (location.hash === "#how-to-play") history.replaceState(FROM_TABLE, "");
  // Not on the link that led here, where it would take Enter from Deal.
  else if (oldURL.endsWith("#how-to-play")) document.querySelector(".coach").focus({ preventScroll: true });
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && document.querySelector(".guide:target")) leaveGuide(event);
});
document.querySelector(".guide .back").addEventListener("click", leaveGuide);
