// What is wrong with the study's layout as it stands, as a list of complaints.
() => {
  const faults = [];
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());

  if (document.documentElement.scrollWidth > innerWidth) faults.push("page scrolls sideways");

  for (const element of shown(".study :is(.box, .strip, .switch, a, button:not(.grid *, .term))")) {
    if (element.scrollWidth > element.clientWidth + 1) faults.push(`spills: ${element.textContent}`);
  }

  // Cells and numbers come many to a row, and narrow towards the least that WCAG allows a target.
  for (const control of shown(".study :is(a, button:not(.term))")) {
    const { width, height } = control.getBoundingClientRect();
    const least = control.closest(".grid, .numbers") ? 24 : 48;
    if (Math.min(width, height) < least) faults.push(`small: ${control.textContent}`);
  }
  return faults;
}
