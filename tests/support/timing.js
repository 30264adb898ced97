// For the benchmarks.

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Slow 4G, and a CPU that is four times slower. It gives the page's session of the developer tools. */
export async function slowDown(page) {
  const tools = await page.context().newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 });
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return tools;
}

/** Runs in the page: the time, from the start of loading, of the first frame that has this element. */
export function drawn(selector) {
  return new Promise((resolve) => {
    const isShown = () => document.querySelector(selector)?.checkVisibility();
    const look = () => (isShown() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  });
}

/** Prints the slowest first. `times` has a list of milliseconds for each name. */
export function printSlowest(times, most = Infinity) {
  const rows = [...times].map(([name, all]) => [Math.max(...all), median(all), name]).sort((a, b) => b[0] - a[0]);
  for (const [slowest, middle, name] of rows.slice(0, most)) console.log(`${slowest.toFixed(1).padStart(8)} ms at worst, median ${middle.toFixed(1).padStart(7)}  ${name}`);
  const all = [...times.values()].flat();
  console.log(`${all.length} in all, median ${median(all).toFixed(1)} ms`);
}

export function note(times, name, ms) {
  times.set(name, [...(times.get(name) ?? []), ms]);
}

/** Runs in the page: from each tap, or step in the history, to the first frame in which the page has changed. */
export function timeTheTaps() {
  const time = (name, from) => {
    const place = location.hash.replace(/[0-9a-f]{16}|[0-9A-Z]{8}/, "…") || "#/";
    const report = () => window.noteTap(`${place} ${name}`, performance.now() - from);
    const observer = new MutationObserver(() => (observer.disconnect(), requestAnimationFrame(() => setTimeout(report))));
    observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    // Some taps change nothing.
    for (const next of ["pointerdown", "keydown", "input"]) setTimeout(() => addEventListener(next, () => observer.disconnect(), { once: true, capture: true }));
  };
  addEventListener("pointerup", ({ target, timeStamp }) => {
    const control = target.closest("button, label:not(.field)");
    if (control) time((control.getAttribute("aria-label") ?? control.textContent).slice(0, 30), timeStamp);
  }, true);
  // An entry with a state was reached by a tap, and before the app has started a new address is part of its loading.
  addEventListener("popstate", ({ timeStamp, state }) => !state && document.querySelector("#app main") && time("(opened)", timeStamp), true);
}
