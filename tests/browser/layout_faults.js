// What is wrong with the layout of any screen as it stands, as a list of complaints.
// With large text, a table may have to be scrolled down, but all else still holds.
({ largeText }) => {
  const CONTROLS = "button, a, input, textarea, summary";
  const PIECES = ".card, .total, .bet-circle, .plate, .plaque, .qr, .shoe-box, .discard-tray";
  // These must be wholly in view without any scrolling.
  const AT_THE_TABLE = `.topbar :is(a, button), .controls button, .felt :is(.card, .total, .plate),
    .felt :is(a, input, button:not(.other-spot .rank, .many .rank, .player:not([data-hands="1"]) .rank)),
    .message .plaque,
    .coach :is(.headline, .chart-note, .say button:not(.term), .exception .why, .insurance button, .summary),
    .notices .notice:first-child button`;
  const WAYS_OUT = `dialog .buttons button, .room-sheet :is(header, .buttons) button,
    .guide .back, .tabs a, .chosen-cell .close, .sheet-foot button`;
  // These float over a page that scrolls beneath them.
  const FLOATING = ".tabs, .chosen-cell, .sheet-foot, .guide-bar";
  const TEXT_BOXES = "button, .as-button, .segments label, .plaque, .plate, .notice, .box, .strip";

  const faults = new Set();
  const root = document.documentElement;
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".sr-only, .print");
  const shown = (selector) => [...scope.querySelectorAll(selector)].filter(isShown);
  const box = (element) => element.getBoundingClientRect();
  const name = (element) =>
    `<${element.className.baseVal ?? (element.className || element.localName)}> ` +
    (element.textContent.trim().slice(0, 30) || element.querySelector("img")?.alt || "");
  const complain = (fault, ...elements) => faults.add(`${fault}: ${elements.map(name).join(", ")}`);

  const common = (one, other) => {
    const [left, top] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
    const [right, bottom] = [Math.min(one.right, other.right), Math.min(one.bottom, other.bottom)];
    return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
  };
  const isSmaller = (part, whole) => part.width < whole.width - 1 || part.height < whole.height - 1;

  // What is left of a rectangle by `element` and its ancestors, where their overflow is one of `kinds`.
  function clipped(rect, element, kinds = ["hidden", "auto"]) {
    for (let at = element; at !== scope.parentElement; at = at.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(at);
      if (overflowX === "visible") continue;
      const { x, y, width, height } = box(at);
      rect = common(rect, new DOMRect(
        kinds.includes(overflowX) ? x : rect.x,
        kinds.includes(overflowY) ? y : rect.y,
        kinds.includes(overflowX) ? width : rect.width,
        kinds.includes(overflowY) ? height : rect.height,
      ));
      // Whatever scrolls can be brought into view, so the ancestors beyond it cut nothing off.
      if (!kinds.includes("auto") && [overflowX, overflowY].includes("auto")) break;
    }
    return rect;
  }

  // Each line of text, without the empty space that a font has above and below its letters.
  function linesOfText() {
    const lines = [];
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
      const element = node.parentElement;
      if (!node.data.trim() || !isShown(element) || box(element).width <= 1) continue;
      const range = new Range();
      range.selectNode(node);
      for (const { x, y, width, height } of range.getClientRects()) {
        lines.push({ element, rect: new DOMRect(x, y + height / 4, width, height / 2) });
      }
    }
    return lines;
  }

  function checkScrolling() {
    if (root.scrollWidth > root.clientWidth) faults.add("the page scrolls sideways");
    const isTable = isShown(document.querySelector(".app"));
    if (isTable && !largeText && root.scrollHeight > innerHeight) faults.add("the table scrolls");
    for (const part of shown(".dialog-body, .sheet-body, .spots, .notices, .chosen-cell")) {
      if (part.scrollWidth > part.clientWidth + 1) complain("scrolls sideways", part);
    }
    // The study's page scrolls, so its boxes have no need to, except one pinned to the screen.
    for (const part of shown(".study .advice:not(.chosen-cell)")) {
      if (part.scrollHeight > part.clientHeight + 1) complain("scrolls inside", part);
    }
  }

  function checkInView() {
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const needed = largeText ? "dialog .buttons button" : `${AT_THE_TABLE}, ${WAYS_OUT}`;
    for (const element of shown(needed)) {
      const inView = common(clipped(box(element), element.parentElement), screen);
      if (isSmaller(inView, box(element))) complain("out of view", element);
    }
  }

  function checkText(lines) {
    for (const { element, rect } of lines) {
      if (element.closest(".who, textarea")) continue; // A long name ends in an ellipsis.
      if (isSmaller(clipped(rect, element, ["hidden"]), rect)) complain("text cut off", element);
      const holder = element.closest(TEXT_BOXES);
      if (!holder || element.closest("kbd, .graph")) continue;
      const inView = clipped(rect, element, ["auto"]);
      if (inView.width && inView.height && isSmaller(common(inView, box(holder)), inView)) complain("text spills", element);
    }
  }

  function mayOverlap(one, other) {
    const shared = (selector) => one.closest(selector) && one.closest(selector) === other.closest(selector);
    return (
      one.contains(other) ||
      other.contains(one) ||
      one.closest(FLOATING) !== other.closest(FLOATING) ||
      shared(".fan, .row-of-cards, .bet-circle, .bet, .segments label, .brand") ||
      // The name of a narrow spot is a button that lies under all of it.
      (shared(":is(.many, .player) .spot") && [one, other].some((it) => it.matches(".spot-name")))
    );
  }

  function checkOverlaps(lines) {
    const solids = shown(`${CONTROLS}, ${PIECES}`).flatMap((element) =>
      [...element.getClientRects()].map((rect) => ({ element, rect })),
    );
    const things = [...solids, ...lines]
      .map(({ element, rect }) => ({ element, rect: clipped(rect, element) }))
      .sort((one, other) => one.rect.top - other.rect.top);
    things.forEach((one, at) => {
      for (const other of things.slice(at + 1)) {
        if (other.rect.top >= one.rect.bottom) break;
        const { width, height } = common(one.rect, other.rect);
        if (Math.min(width, height) > 1 && !mayOverlap(one.element, other.element)) {
          complain("overlap", one.element, other.element);
        }
      }
    });
  }

  function checkCardsAndRail() {
    for (const card of shown(".felt .card:not(.face-down)")) {
      const { left, width } = box(card);
      const next = card.parentElement.nextElementSibling;
      if (next && box(next).left < left + width / 4) complain("index covered", card);
      if (width < 12) complain("too small", card);
    }
    // The rail is curved, so it can cut what lies within the felt's rectangle.
    for (const piece of shown(".seat :is(.plate, .total)")) {
      const { left, right, bottom, height } = box(piece);
      const inset = Math.max(5, height / 6); // Its own corners are rounded too.
      const corners = [left + inset + 1, right - inset - 1].map((x) => document.elementFromPoint(x, bottom - inset));
      if (corners.some((it) => it && !piece.contains(it))) complain("cut by the rail", piece);
    }
  }

  // Those that come many to a row narrow towards the least that WCAG allows a target.
  // It sets no size for a word in a sentence.
  function checkTargets() {
    for (const control of shown("button:not(.term), a:not(.credits a)")) {
      const { width, height } = box(control);
      const least = control.closest(".rank, .grid, .numbers, .seat-strip") ? 24 : 48;
      if (Math.min(width, height) < least - 0.1) complain("too small", control);
    }
  }

  const lines = linesOfText();
  checkScrolling();
  checkInView();
  checkText(lines);
  checkOverlaps(lines);
  checkCardsAndRail();
  checkTargets();
  return [...faults];
}
