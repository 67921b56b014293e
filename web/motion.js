// Aims the style sheets' animations: cards come from the shoe, and chips go to and from the dealer.
// CSS can't measure the distance between two elements.

const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

// A very low table has no room for the shoe, so its cards come from the shoe's corner.
function shoePlace() {
  const shoe = document.getElementById("shoe").getBoundingClientRect();
  const felt = document.querySelector(".felt").getBoundingClientRect();
  return shoe.width ? middleOf(shoe) : [felt.right, felt.top];
}

const dealerPlace = () => middleOf(document.getElementById("dealer").getBoundingClientRect());

const FAR_ENDS = { "deal-card": shoePlace, "pay-chips": dealerPlace, "take-chips": dealerPlace };

// The keyframes read --far-end. A redraw would wipe it from a style attribute, so an animation holds it.
addEventListener("animationstart", ({ target, animationName }) => {
  if (!(animationName in FAR_ENDS && target.closest(".felt"))) return;
  const [farX, farY] = FAR_ENDS[animationName]();
  const [x, y] = middleOf(target.parentElement.getBoundingClientRect());
  const farEnd = `${farX - x}px ${farY - y}px`;
  const { endTime } = target.getAnimations()[0]?.effect.getComputedTiming() ?? {};
  target.animate({ "--far-end": [farEnd, farEnd] }, endTime);
});
