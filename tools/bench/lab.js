"use strict";

// Runs in every frame of the page before its own scripts, and drives the real controls.
if (window !== top) {
  const instantiate = WebAssembly.instantiate;
  Object.assign(WebAssembly, {
    /** @type {(module: WebAssembly.Module, imports: WebAssembly.Imports) => Promise<WebAssembly.Instance>} */
    instantiate: async (module, imports) => {
      const instance = await instantiate(module, imports);
      Object.assign(top ?? {}, { wasmMemory: instance.exports.mem });
      return instance;
    },
  });
} else {
  /** @type {number[]} The milliseconds that each animation frame kept the thread. */
  const frames = [];
  let lastFrame = 0;
  let lastBeat = 0;
  let longestGap = 0;
  // Chromium puts frames before timers, so the start of either shows that the thread was free.
  const beat = () => ([longestGap, lastBeat] = [Math.max(longestGap, performance.now() - lastBeat), performance.now()]);
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      beat();
      const start = performance.now();
      callback(time);
      lastFrame = performance.now();
      frames.push(lastFrame - start);
    });

  /** @param {number} milliseconds */
  const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));

  const median = () => frames.slice().sort((a, b) => a - b)[frames.length >> 1];

  /** Waits until the lab has stopped asking for frames, and returns when it drew the last. */
  const rest = async () => {
    do await sleep(100);
    while (performance.now() - lastFrame < 400);
    return lastFrame;
  };

  /** @param {string} selector */
  const press = async (selector) => {
    while (!find(selector)) await sleep(10);
    find(selector).click();
  };

  /** @type {(selector: string, value: string | number) => Promise<void>} */
  const enter = async (selector, value) => {
    while (!find(selector)) await sleep(10);
    const control = Object.assign(find(selector), { value });
    control.dispatchEvent(new Event(control.type === "range" ? "input" : "change", { bubbles: true }));
  };

  /** @type {(type: string, x: number, y: number, figure?: string) => void} */
  const pointer = (type, x, y, figure = "#plane") => {
    const box = find(figure).getBoundingClientRect();
    find(figure).dispatchEvent(new PointerEvent(type, { clientX: box.left + x, clientY: box.top + y, bubbles: true }));
  };

  const pause = async () => {
    await sleep(200);
    if (find("#play").ariaLabel === "Pause") await press("#play");
  };

  /**
   * Returns the longest time that the thread was kept from other events, and the time until the lab was at rest.
   * @param {() => unknown} action
   */
  const stall = async (action) => {
    const start = performance.now();
    [longestGap, lastBeat] = [0, start];
    const timer = setInterval(beat, 1);
    await action();
    const end = await rest();
    clearInterval(timer);
    return [longestGap, end - start];
  };

  /**
   * Returns frames a second, and the median milliseconds of one, in play from step 0.
   * @param {number} seconds
   */
  const play = async (seconds) => {
    await enter("#timeline", 0);
    await rest();
    await press("#play");
    await sleep(500);
    frames.length = 0;
    await sleep(1000 * seconds);
    if (frames.length === 0) throw new Error("the run did not play");
    const result = [frames.length / seconds, median()];
    await pause();
    await rest();
    return result;
  };

  /**
   * Draws a loop on a figure, and returns what play does.
   * @param {string} figure
   */
  const drag = async (figure) => {
    const start = performance.now();
    frames.length = 0;
    for (let k = 0; k <= 40; k++) {
      pointer(k === 0 ? "pointerdown" : k < 40 ? "pointermove" : "pointerup", 120 + 50 * Math.sin(k / 6), 120 + 50 * Math.cos(k / 6), figure);
      await sleep(30);
    }
    return [(1000 * frames.length) / (performance.now() - start), median()];
  };

  /** @param {File[]} files */
  const drop = (...files) => {
    const dataTransfer = new DataTransfer();
    for (const file of files) dataTransfer.items.add(file);
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  };

  /** @param {string} name */
  const fetched = async (name) => new File([await (await fetch(name, { cache: "no-store" })).blob()], name);

  /** @param {string} name of a data file */
  const load = async (name) => {
    const file = await fetched(name);
    return stall(async () => {
      const before = find("#scores").textContent?.split(" of ")[1];
      drop(file);
      while (find("#scores").textContent?.split(" of ")[1] === before) {
        find("#import-open")?.click(); // more than two features are previewed first
        await sleep(10);
      }
      await pause();
    });
  };

  /** @param {string} name of a scene file */
  const open = async (name) => {
    const file = await fetched(name);
    return stall(() => drop(file));
  };

  Object.assign(window, { drive: { sleep, find, rest, press, enter, pointer, pause, stall, play, drag, drop, load, open } });
}
