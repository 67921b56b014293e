// What _browser/display.py does to hundreds of elements at once, which Python would be slow at:
// reading what the controls mean, for the rule in _shell/presses.py, and merging in new HTML.

const CONTROLS =
  "a[href], button, summary, [type=radio], [type=checkbox], [data-intent], [data-opens]";

// Empty for anything that is not a control.
window.meaningOf = (element) => {
  const control = element.localName === "label" ? element.control : element;
  if (!control?.matches(CONTROLS)) return "";
  const words = control.getAttribute("aria-label") ?? control.textContent;
  if (control.hasAttribute("data-repeats")) return JSON.stringify([words]);
  // A switch's words may follow its state, and it is still the same switch.
  const isSwitch = control.matches("[aria-pressed], [aria-expanded]");
  const does = control.dataset.intent ?? control.getAttribute("href") ?? control.id;
  const about = control.closest("[data-about]")?.dataset.about;
  return JSON.stringify([isSwitch && does ? "" : words, does, about]);
};

// One to a line. Those that take every press are left out.
window.meaningsIn = (region) =>
  [...region.querySelectorAll(CONTROLS)]
    .filter((control) => !control.hasAttribute("data-repeats"))
    .map(meaningOf)
    .join("\n");

window.controlThatMeans = (meaning, around) =>
  [...around.querySelectorAll(CONTROLS)].find((one) => one.offsetWidth && meaningOf(one) === meaning);

// A label stands for its checkbox or radio button, since a click on it goes to both.
window.controlAt = (target) => {
  const control = target.closest(`label, ${CONTROLS}`);
  const whole = control?.closest("label") ?? control;
  return whole && meaningOf(whole) ? whole : null;
};

const MERGE_ALL = { morphStyle: "innerHTML" };
const MERGE_CHANGES = {
  ...MERGE_ALL,
  callbacks: { beforeNodeMorphed: (shown, wanted) => !shown.isEqualNode(wanted) },
};

window.fillRegion = (id, html) => {
  const [region, parsed] = [document.getElementById(id), document.createElement("div")];
  parsed.innerHTML = html; // Given the text, idiomorph would make a whole document for it.
  // What a field holds is not in its attributes, so one that looks the same may yet differ.
  const hasFields = region.querySelector("input, textarea, select");
  Idiomorph.morph(region, [...parsed.childNodes], hasFields ? MERGE_ALL : MERGE_CHANGES);
};
