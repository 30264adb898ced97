/**
 * Runs in the page: lists the text that is cut off, runs out of its button, lies over other text,
 * or has a word broken in two. Scrolling up and down cuts nothing off.
 */
export function clippedText() {
  const top = document.querySelector("dialog[open]") ?? document.body;
  const [walker, faults, lines] = [document.createTreeWalker(top, NodeFilter.SHOW_TEXT), new Set(), []];
  const boxesOf = (node, start = 0, end = node.length) => {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    // A line's box is taller than its letters.
    const isSideways = node.parentElement.closest(".flat :is(.seat-1, .seat-3)");
    return [...range.getClientRects()].filter(({ width }) => width > 1).map(({ left, right, top, bottom, width, height }) => (isSideways
      ? { left: left + width / 4, right: right - width / 4, top, bottom }
      : { left, right, top: top + height / 4, bottom: bottom - height / 4 }));
  };

  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement;
    if (!node.data.trim() || parent.closest(".spoken, svg") || !parent.checkVisibility()) continue;
    const [boxes, fault] = [boxesOf(node), (kind) => faults.add(`${kind}: ${node.data}`)];
    let scroller = null;
    for (let around = parent; around && around !== top.parentElement; around = around.parentElement) {
      const [style, edge] = [getComputedStyle(around), around.getBoundingClientRect()];
      const scrolls = style.overflowY === "auto";
      if (style.overflowX === "visible" && !around.matches("button, .card, .plate, .segmented span, body")) continue;
      if (boxes.some((box) => box.left < edge.left - 1 || box.right > edge.right + 1)) fault("too wide");
      if (!scrolls && !scroller && boxes.some((box) => box.top < edge.top - 1 || box.bottom > edge.bottom + 1)) fault("too tall");
      if (scrolls) scroller ??= around;
      if (scrolls && around.clientHeight < Math.min(100, around.scrollHeight)) fault("no room to scroll");
    }
    for (const { 0: word, index } of parent.closest("code") ? [] : node.data.matchAll(/\p{L}+/gu)) {
      if (boxesOf(node, index, index + word.length).length > 1) fault("broken word");
    }
    const overlaps = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && a.top < b.bottom && b.top < a.bottom;
    if (lines.some((line) => line.scroller === scroller && boxes.some((box) => overlaps(box, line.box)))) fault("overlapping");
    lines.push(...boxes.map((box) => ({ box, scroller })));
  }
  return [...faults];
}
