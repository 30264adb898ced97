// Hands what is new in the page's live regions to the shell, for the screen reader. Orca reads a live
// region only when told that text was inserted, and WebKitGTK tells it that only of typed text.

(() => {
  const LIVE = "[aria-live], [role=status], [role=alert]";
  let said = Promise.resolve();

  new MutationObserver((records) => {
    const news = [];
    for (const { type, target, addedNodes } of records) {
      for (const node of type === "characterData" ? [target] : addedNodes) {
        if (node.parentElement?.closest(LIVE) || node.matches?.("[role=alert]")) news.push(node);
      }
    }
    // A node may have been added with its parent, and Yew adds siblings from the last to the first.
    const outermost = news.filter((node) => !news.some((other) => other !== node && other.contains(node)));
    const inOrder = [...new Set(outermost)].sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
    const text = inOrder.map((node) => node.innerText ?? node.textContent).join(" ").trim();
    if (text) said = said.then(() => window.__TAURI__.core.invoke("announce", { text })).catch(console.error);
  }).observe(document, { childList: true, characterData: true, subtree: true });
})();
