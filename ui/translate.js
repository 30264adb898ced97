// Lets the app go on drawing a page that the browser has translated.
//
// Translate puts <font> elements in place of an element's text nodes. Yew keeps the old nodes, so
// its writes would go unseen, and its next insertion would fail. So an element gets its own
// children back just before Yew touches them, and the browser then translates them again.

const translated = new WeakSet();

/** An element's children as they were before these changes. */
function childrenBefore(element, records) {
  let children = [...element.childNodes];
  for (const { target, addedNodes, removedNodes, previousSibling } of [...records].reverse()) {
    if (target !== element) continue;
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(children.indexOf(previousSibling) + 1, 0, ...removedNodes);
  }
  return children;
}

/** Translate runs apart from the page's scripts, so only Yew meets the members that are set here. */
function restoreBeforeUse(element, children) {
  const methods = ["appendChild", "insertBefore", "removeChild"];
  const texts = children.filter((child) => child instanceof Text);
  const restore = () => {
    translated.delete(element);
    for (const method of methods) delete element[method];
    for (const text of texts) delete text.nodeValue;
    for (const child of [...element.childNodes]) if (!children.includes(child)) child.remove();
    // A child that is in its place is left there, as moving it would take the focus from it.
    children.forEach((child, index) => {
      if (element.childNodes[index] !== child) element.insertBefore(child, element.childNodes[index] || null);
    });
  };
  translated.add(element);
  for (const method of methods) {
    element[method] = (...nodes) => {
      restore();
      return element[method](...nodes);
    };
  }
  for (const text of texts) {
    const set = (value) => {
      restore();
      text.nodeValue = value;
    };
    Object.defineProperty(text, "nodeValue", { configurable: true, get: () => text.data, set });
  }
}

new MutationObserver((records) => {
  for (const { target, addedNodes } of records) {
    const hasFont = [...addedNodes].some((node) => node.nodeName === "FONT");
    if (hasFont && !translated.has(target)) restoreBeforeUse(target, childrenBefore(target, records));
  }
}).observe(document.body, { childList: true, subtree: true });

