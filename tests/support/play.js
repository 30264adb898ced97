// Plays the table as a person would, in any driver that can look at the page and tap it.

/**
 * Runs in the page: makes its short timers fire twenty times sooner, so a whole game takes seconds.
 * The long ones are deadlines, and stay.
 */
export function hurry() {
  const wait = window.setTimeout.bind(window);
  window.setTimeout = (action, ms, ...rest) => wait(action, ms > 2000 ? ms : ms / 20, ...rest);
}

/**
 * Runs in the page: waits for a button to be ready, and gives where to tap, or null at the result.
 * Of several moves it takes turns between the first and the last.
 */
export function nextTap() {
  return new Promise((resolve) => {
    const look = () => {
      const ready = [...document.querySelectorAll(".controls > button:not([aria-disabled], .let-go)")];
      const isOver = document.querySelector(".result");
      if (!isOver && ready.length === 0) return;
      observer.disconnect();
      const view = document.querySelector(".table")?.dataset.view;
      const box = isOver ? null : ready.at(view % 2 ? 0 : -1).getBoundingClientRect();
      resolve(box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) });
    };
    const observer = new MutationObserver(look);
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    look();
  });
}

/** Taps until the result shows, and gives the number of taps. */
export async function playToTheEnd({ evaluate, tap }) {
  let taps = 0;
  for (let point; (point = await evaluate(nextTap)); taps += 1) await tap(point);
  return taps;
}

/** Runs in the page: keeps each line that is added to the screen reader's log in `heard`. */
export function listenToLog(log) {
  window.heard = [];
  const listen = (records) => window.heard.push(...records.flatMap(({ addedNodes }) => [...addedNodes].map((line) => line.textContent)));
  new MutationObserver(listen).observe(log, { childList: true });
}
