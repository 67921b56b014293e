// Leaving "How to play" steps back, so that the browser's Back button doesn't lead into it again.

let openedFromTable = false;

function leaveGuide(event) {
  event.preventDefault();
  if (openedFromTable) history.back();
  else location.replace("#");
}

addEventListener("hashchange", () => (openedFromTable = true));
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && document.querySelector(".guide:target")) leaveGuide(event);
});
document.querySelector(".guide .back").addEventListener("click", leaveGuide);
