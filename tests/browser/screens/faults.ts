/**
 * Runs in the page: what is cut off, broken in the middle, or out of reach. Only sheets, summary
 * pages and lists that are named here may need scrolling, and only downwards. A board may be zoomed.
 */
export function findFaults(): string[] {
  const SLACK = 1.5;
  const MAY_SCROLL =
    ".sheet-body, .sheet-scrolling, .scrolls, .omok-tree, .race-room, .race-way-in, .race-list";
  // These can be of any length, and end in an ellipsis.
  const MAY_TRAIL_OFF = ".race-lanes bdi, .omok-variations small";
  const faults = new Set<string>();
  const top = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const pageScrolls = document.querySelector(".screen") === null && top === document.body;
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".visually-hidden, .board, svg, [inert]");
  const spills = (box: DOMRect, frame: DOMRect, isHeightFree: boolean) =>
    box.left < frame.left - SLACK ||
    box.right > frame.right + SLACK ||
    (!isHeightFree && (box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK));

  /** `element` and its ancestors may clip the box, and a control must hold its own words. */
  function isCut(box: DOMRect, element: Element): boolean {
    let isHeightFree = pageScrolls;
    for (let frame: Element | null = element; frame; frame = frame.parentElement) {
      isHeightFree ||= frame.matches(MAY_SCROLL);
      const clips = getComputedStyle(frame).overflow !== "visible";
      const holds = frame.matches("button, .button, .coach, .result, .status-row, dl > div");
      if ((clips || holds) && spills(box, frame.getBoundingClientRect(), isHeightFree)) return true;
      if (frame === top) break;
    }
    return spills(box, new DOMRect(0, 0, innerWidth, innerHeight), isHeightFree);
  }

  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const parent = node.parentElement;
    if (!parent || !isShown(parent) || getComputedStyle(parent).fontSize === "0px") continue;
    // Running text may break at a hyphen or beside a bracket. A name or a figure may not.
    const isName = parent.closest("button, h1, h2, h3, .button, .chip, dd");
    const words = isName ? /[^\s가-힣]+/g : /[\p{sc=Latin}\p{sc=Cyrillic}]+|\d[\d:.,]*\d|[가-힣]/gu;
    const range = new Range();
    for (const { 0: word, index } of (node.textContent ?? "").matchAll(words)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const lines = new Set([...range.getClientRects()].map((box) => Math.round(box.top)));
      if (lines.size > 1 && word.length < 30) faults.add(`"${word}" is broken across lines`);
    }
    if (parent.matches(MAY_TRAIL_OFF)) continue;
    range.selectNodeContents(node);
    for (const { x, y, width, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const letters = new DOMRect(x, y + height / 5, width, (3 * height) / 5);
      if (width > 0 && isCut(letters, parent)) faults.add(`"${node.textContent}" is cut off`);
    }
  }

  for (const control of top.querySelectorAll("button, a, input, select, textarea, summary")) {
    if (!isShown(control) || control.closest("[hidden]")) continue;
    const name = `The control "${control.ariaLabel ?? control.textContent}"`;
    if (isCut(control.getBoundingClientRect(), control.parentElement ?? top)) {
      faults.add(`${name} is cut off`);
      continue;
    }
    // The tools behind "More" lie over the others on purpose.
    if (document.querySelector("[data-floating]") && !control.closest(".toolbar")) continue;
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getClientRects()[0] ?? new DOMRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    // A warning lies over the header, rather than the board, until it is dismissed.
    const isReached =
      (control.closest("label") ?? control).contains(hit) || hit?.closest(".warning");
    if (!isReached) faults.add(`${name} is covered`);
  }
  for (const scrolled of [document.documentElement, ...top.querySelectorAll(MAY_SCROLL)]) {
    scrolled.scrollTop = 0;
  }
  return [...faults];
}
