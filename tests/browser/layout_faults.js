// What is wrong with the layout as it stands, as a list of complaints.
() => {
  const faults = [];
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());

  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("page scrolls");

  const containers = {
    ".felt": ".card, .total, .spot, .prompt *",
    ".coach": ".say *, .insurance *, .summary, .summary *",
    body: ".action, .key, .topbar *",
  };
  for (const [container, contents] of Object.entries(containers)) {
    const outer = document.querySelector(container).getBoundingClientRect();
    for (const element of shown(contents)) {
      const inner = element.getBoundingClientRect();
      const overhang = Math.max(
        outer.left - inner.left,
        outer.top - inner.top,
        inner.right - outer.right,
        inner.bottom - outer.bottom,
      );
      if (overhang > 1) faults.push(`spills: ${element.outerHTML}`);
    }
  }

  for (const corner of shown(".corner")) {
    const one = corner.getBoundingClientRect();
    for (const element of shown(".felt .total, .card")) {
      const { left, top } = element.getBoundingClientRect();
      if (left < one.right && top < one.bottom) faults.push(`under the corner: ${element.outerHTML}`);
    }
  }

  // The rail is curved, so it can cut what lies within the felt's rectangle.
  for (const plate of shown(".plate")) {
    const { left, right, bottom } = plate.getBoundingClientRect();
    const corners = [left + 5, right - 5].map((x) => document.elementFromPoint(x, bottom - 5));
    if (!corners.every((found) => plate.contains(found))) faults.push(`cut: ${plate.textContent}`);
    if (plate.scrollWidth > plate.clientWidth) faults.push(`label spills: ${plate.textContent}`);
  }

  for (const control of shown(".app button:not(.rank), .app a")) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < 48) faults.push(`small: ${control.textContent}`);
    if (control.matches(".action, .key, .coach *, .prompt *") && control.scrollWidth > width + 1) {
      faults.push(`label spills: ${control.textContent}`);
    }
  }

  // The cards of a Real table narrow to fit, down to the least that WCAG allows a target.
  for (const card of shown(".rank")) {
    const { width, height } = card.getBoundingClientRect();
    if (Math.min(width, height) < 24) faults.push(`small card: ${card.textContent}`);
  }

  for (const card of shown(".card:not(.face-down)")) {
    const { left, top, width, height } = card.getBoundingClientRect();
    const overIndex = document.elementFromPoint(left + 0.24 * width, top + 0.12 * height);
    if (!card.contains(overIndex)) faults.push(`index covered: ${card.innerHTML}`);
  }
  return faults;
}
