// The part of the benchmark that runs inside the page, where its clock is the page's own.

/** @typedef {Record<string, { start: number, end: number }>} Measures */
/** @typedef {ReturnType<typeof installProbe>} Probe */

/** Runs before the page's own scripts, and so may use nothing from outside itself. */
export function installProbe() {
  /**
   * Waits until a condition holds, and fails if the page shows an error first.
   * @param {() => unknown} holds
   * @returns {Promise<void>}
   */
  const until = (holds) =>
    new Promise((resolve, reject) => {
      const look = () => {
        const alert = document.querySelector("[role=alert]");
        if (alert) reject(new Error(`the page says: ${alert.textContent}`));
        else if (holds()) resolve();
        else return;
        observers.forEach((observer) => observer.disconnect());
      };
      const observers = /** @type {const} */ ([new MutationObserver(look), new PerformanceObserver(look)]);
      observers[0].observe(document, { subtree: true, childList: true, attributes: true });
      observers[1].observe({ type: "measure" });
      look();
    });

  /** @returns {Promise<number>} The time at which the next frame has been drawn. */
  const painted = () =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));

  let longestTask = 0;
  new PerformanceObserver((list) => {
    longestTask = Math.max(longestTask, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });

  const firstPicture = until(() => document.querySelector("main canvas")).then(painted);
  firstPicture.catch(() => {});

  const probe = {
    until,
    painted,
    firstPicture,
    idle: () => until(() => document.querySelector("main[aria-busy=false]")),
    /** @param {string} name */
    measured: (name) => until(() => performance.getEntriesByName(name).length),
    reset() {
      performance.clearMeasures();
      longestTask = 0;
    },
    /** The first measure of each name, and the longest task of the main thread, since the last reset. */
    async record() {
      await painted();
      /** @type {Measures} */
      const measures = {};
      for (const { name, startTime, duration } of performance.getEntriesByType("measure")) {
        measures[name] ??= { start: startTime, end: startTime + duration };
      }
      return { measures, longestTask };
    },
  };
  Object.assign(window, { probe });
  return probe;
}
