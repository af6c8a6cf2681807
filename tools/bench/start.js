"use strict";

// Runs before a page's own scripts, and gives startTimes: the type times in start.go.
// The browser reports when a marked element reaches the screen, so one is added along with the first live frame.
Object.assign(window, {
  startTimes: new Promise((resolve, reject) => {
    /** @type {Record<string, number>} */
    const times = {};
    const mark = () => {
      times.ready = performance.now();
      const marker = Object.assign(document.createElement("p"), { textContent: ".", style: "position: fixed; top: 0" });
      marker.setAttribute("elementtiming", "live");
      document.body.append(marker);
    };
    new PerformanceObserver((paints) => {
      for (const { identifier, startTime } of /** @type {any[]} */ (paints.getEntries())) times[identifier] ??= startTime;
      if (times.live) resolve(times);
    }).observe({ type: "element" });
    Object.defineProperty(window, "perceptronLab", {
      configurable: true,
      set(value) {
        Object.defineProperty(window, "perceptronLab", { value });
        value.ready.then(mark, reject);
      },
    });
  }),
});
