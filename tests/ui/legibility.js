// Lists whatever can't be read or reached within `selector`. It is given the least size of text.
([selector, least]) => {
  const faults = [];
  const root = document.querySelector(selector);
  const all = (parts) => [...root.querySelectorAll(parts)];
  const name = (node) => `${node.closest("[id]")?.id} "${node.textContent.trim().slice(0, 24)}"`;
  const at = (x, y) => document.elementsFromPoint(x, y).find((node) => node.id !== "shield"); // which is clear, and soon gone
  const middle = (box) => [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const ancestors = (node) => (node === document.body ? [] : [node, ...ancestors(node.parentElement)]);
  const shown = (node) =>
    node.checkVisibility({ visibilityProperty: true }) &&
    ancestors(node).every((one) => getComputedStyle(one).clipPath === "none");
  // A notice pushes the table down until it is closed.
  const pageMayScroll = selector !== "#game" || [...document.querySelectorAll("#notices > .notice:not(#toast)")].some(shown);
  const scrolls = (node) =>
    pageMayScroll ||
    ancestors(node).some((one) => getComputedStyle(one).overflowY === "auto" && one.scrollHeight > one.clientHeight);
  // These are meant to lie over the table.
  const PANELS = "#result, #welcome, #who, #away .first, #lift";
  const underPanel = (node, box) =>
    !node.closest(PANELS) && all(PANELS).some((panel) => shown(panel) && meet(panel.getBoundingClientRect(), box));
  const offScreen = (node, box) =>
    box.left < -1 || box.right > innerWidth + 1 || (!scrolls(node) && (box.top < -1 || box.bottom > innerHeight + 1));

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode.parentElement;
    if (!walker.currentNode.data.trim() || !shown(node) || node.closest("svg, option, #packets")) continue;
    const size = parseFloat(getComputedStyle(node).fontSize);
    if (size < least - 0.01) faults.push(`${name(node)} is ${size}px`);
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    for (const whole of range.getClientRects()) {
      // The letters are less tall than their line.
      const [x, y] = middle(whole);
      const turned = ancestors(node).some((one) => /90deg/.test(getComputedStyle(one).rotate));
      const box = turned
        ? { left: x - size * 0.4, right: x + size * 0.4, top: whole.top, bottom: whole.bottom }
        : { left: whole.left, right: whole.right, top: y - size * 0.4, bottom: y + size * 0.4 };
      if (!underPanel(node, box)) lines.push({ node, box });
    }
  }
  // A figure in the room has no ground, and holds cards before its chest. Only its face must be clear.
  const boxOf = (node) => {
    const box = node.getBoundingClientRect();
    if (!node.matches(".portrait") || getComputedStyle(node).overflow !== "visible") return box;
    const { x, y, width: size } = box;
    return { left: x + size * 0.3, right: x + size * 0.7, top: y + size * 0.36, bottom: y + size * 0.72 };
  };
  const pictures = all("[data-zone] [data-card], .seat .portrait, .seat .haul, .named svg")
    .filter(shown)
    .map((node) => ({ node, box: boxOf(node) }))
    .filter(({ node, box }) => !underPanel(node, box));
  for (const [place, { node, box }] of lines.entries()) {
    if (offScreen(node, box)) faults.push(`${name(node)} is off the screen`);
    for (const holder of ancestors(node)) {
      const room = holder.getBoundingClientRect();
      const clips = ["hidden", "clip"].includes(getComputedStyle(holder).overflowX);
      if (clips && (box.left < room.left - 1 || box.right > room.right + 1)) faults.push(`${name(node)} is clipped`);
    }
    for (const other of [...lines.slice(place + 1), ...pictures]) {
      const apart = other.node.contains(node) || other.node.closest(PANELS) !== node.closest(PANELS);
      if (!apart && meet(box, other.box)) faults.push(`${name(node)} overlaps ${name(other.node)}`);
    }
  }

  for (const card of all("[data-zone] [data-card]").filter(shown)) {
    if (pageMayScroll) card.scrollIntoView({ block: "nearest" });
    if (card.closest(".scrolls") || underPanel(card, card.getBoundingClientRect())) continue;
    const rank = card.matches(".classic") ? [13, 16] : [23, 26];
    const { x, y } = new DOMPoint(...rank).matrixTransform(card.firstChild.getScreenCTM());
    const odds = card.dataset.odds && parseFloat(getComputedStyle(card, "::before").top) < card.offsetHeight * 0.35;
    if (at(x, y) !== card || odds) faults.push(`the rank of ${card.dataset.card} is under ${name(at(x, y) ?? root)}`);
  }

  for (const control of all("a, button, select, input, dd, [data-score], #curtain b, #verdict").filter(shown)) {
    if (control.closest(".seat") && underPanel(control, control.getBoundingClientRect())) continue;
    if (scrolls(control)) control.scrollIntoView({ block: "center", inline: "nearest" });
    const box = control.getBoundingClientRect();
    if (offScreen(control, box) || !control.contains(at(...middle(box)))) faults.push(`${name(control)} is out of reach, under ${name(at(...middle(box)) ?? root)}`);
  }
  for (const control of all("#bar :is(.tool, select), #result button, [data-zone=hand] [data-card]").filter(shown)) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < 43.9) faults.push(`${name(control)} is smaller than a fingertip`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide, and some is out of reach");
  if (!pageMayScroll && document.documentElement.scrollHeight > innerHeight + 1) faults.push("the page scrolls");
  return [...new Set(faults)];
}
