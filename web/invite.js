// The invitation's Copy and Share buttons, which must act within the tap.

const linkField = () => document.getElementById("invite-link");

async function copy() {
  const status = document.getElementById("copied");
  linkField().select();
  try {
    // Over plain HTTP, as on a home network, only the old way exists.
    if (navigator.clipboard) await navigator.clipboard.writeText(linkField().value);
    else if (!document.execCommand("copy")) throw new Error("refused");
    status.textContent = "✓ Copied";
  } catch {
    status.textContent = "The browser wouldn’t copy it. It is selected: copy it from there.";
  }
}

function share() {
  // Closing the share sheet counts as a failure.
  navigator.share({ title: "Blackjack with me?", url: linkField().value }).catch(() => {});
}

document.body.classList.toggle("can-share", Boolean(navigator.share));

addEventListener("click", ({ target }) => {
  if (target.closest("[data-copies]")) copy();
  else if (target.closest("[data-shares]")) share();
  else if (target === linkField()) target.select();
});
