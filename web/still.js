"use strict";

/**
 * The lab's first frame, shown while its module loads: see tools/buildweb/still. The lab takes the
 * controls' elements over as they are. What is pressed meanwhile waits here, and is pressed again then.
 */
class FirstPicture {
  /** How far a pointer may stray and still be clicking. The lab allows a finger as much. */
  static #slop = 10;

  #shared;
  /** @type {StillPlane} */
  #figure;
  #plane = labStatus.byId("plane");
  #image = Object.assign(new Image(), { id: "still", alt: "" });
  #life = new AbortController();
  /** What each region held before. @type {Map<Element, Node[]>} */
  #replaced = new Map();
  /** What each field, list and slider showed at first. @type {Map<Element, string>} */
  #values = new Map();
  /** @type {{ target: Element, repeat(): void }[]} */
  #presses = [];
  /** The pointer that is down on the plane. @type {PointerEvent | undefined} */
  #down;

  /**
   * Shows the still for the visitor's preferences, unless there is none or stored work is going to open.
   * @param {Still} still
   * @param {Listing} listing
   */
  static show(still, listing) {
    if (listing.entries.length > 0 || listing.slots.length > 0) return;
    const prefers = (/** @type {string} */ query) => matchMedia(`(prefers-${query})`).matches;
    /** @type {Record<string, unknown>} */
    const prefs = { language: labStatus.language, dark: prefers("color-scheme: dark"), reduced_motion: prefers("reduced-motion: reduce") };
    try {
      Object.assign(prefs, JSON.parse(new TextDecoder().decode(new Map(listing.notes).get("prefs"))));
    } catch {} // as in the lab, missing or damaged ones leave the system's
    const screen = still.screens.find((screen) => Object.entries(screen.prefs).every(([name, value]) => value === (prefs[name] ?? false)));
    return screen && new FirstPicture(still.shared, screen);
  }

  /**
   * @param {Still["shared"]} shared
   * @param {Still["screens"][0]} screen
   */
  constructor(shared, screen) {
    this.#shared = shared;
    this.#figure = shared[screen.plane];
    for (const [id, index] of Object.entries(screen.regions)) {
      const region = labStatus.byId(id);
      if (id !== "root") this.#replaced.set(region, [...region.childNodes]);
      this.#build(index, region);
    }
    this.#image.setAttribute("elementtiming", "still"); // for tools/bench
    this.#plane.before(this.#image);
    labStatus.byId("status").classList.add("beside-still");
    this.#draw();
    const observer = new ResizeObserver(() => this.#draw());
    observer.observe(this.#plane);
    const { signal } = this.#life;
    signal.onabort = () => observer.disconnect();
    // A policy that refuses the picture refuses the icons too, and a new address may open another scene.
    this.#image.addEventListener("error", () => this.withdraw(), { signal });
    addEventListener("hashchange", () => this.withdraw(), { signal });
    for (const kind of ["pointerdown", "pointerup", "pointercancel", "contextmenu", "click", "input", "change"]) {
      addEventListener(kind, (event) => this.#record(event), { capture: true, signal });
    }
  }

  /** Resolves once the browser has had the time to paint it. A hidden tab has no frames. */
  painted() {
    return new Promise((resolve) => {
      this.#image.onload = () => requestAnimationFrame(() => setTimeout(resolve));
      setTimeout(resolve, 100);
    });
  }

  /**
   * @param {number} index
   * @param {HTMLElement} [region] to fill, in place of a new element
   * @returns {HTMLElement}
   */
  #build(index, region) {
    const [tag, attributes, text, value, children] = /** @type {StillElement} */ (this.#shared[index]);
    const element = region ?? document.createElement(tag);
    for (const [name, content] of Object.entries(attributes)) {
      if (name === "style") element.style.cssText = content; // a content security policy may forbid the attribute
      else element.setAttribute(name, content);
    }
    if (text || children.length > 0) element.replaceChildren(text, ...children.map((child) => this.#build(child)));
    if (value !== null) this.#values.set(Object.assign(element, { value }), value);
    return element;
  }

  /** Returns the plane's bounds, and its pixels to a unit. */
  #camera() {
    const bounds = this.#plane.getBoundingClientRect();
    return { bounds, scale: Math.min(bounds.width / this.#figure.width, bounds.height / this.#figure.height) };
  }

  #draw() {
    const { bounds: { width, height }, scale } = this.#camera();
    const sheets = width / height > this.#figure.width / this.#figure.height ? this.#figure.wide : this.#figure.tall;
    const sheet = sheets.reduce((fitting, next) => (next.scale <= scale ? next : fitting));
    /** @type {(place: StillPlace, side: number) => number} */
    const pixels = (place, side) => (typeof place === "number" ? side / 2 + place * scale : place[0] * side + place[1]);
    /** An edge would cut a ruler's −10 to 10. @type {(place: StillPlace, side: number) => boolean} */
    const fits = (place, side) => typeof place !== "number" || Math.abs(place * scale) < side / 2 - 24;
    const [grid, rulers, rest] = [sheet.grid, sheet.rulers, sheet.rest].map((layer) => /** @type {StillMark[]} */ (this.#shared[layer]));
    const marks = [...grid, ...rulers.filter(([, across, down]) => fits(across, width) && fits(down, height)), ...rest];
    const body = marks.map(([svg, across, down]) => `<g transform="translate(${pixels(across, width)} ${pixels(down, height)})">${this.#shared[svg]}</g>`);
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${this.#figure.opening}${body.join("")}</svg></svg>`;
    const address = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    if (this.#image.src !== address) this.#image.src = address;
  }

  /** @param {Event} event */
  #record(event) {
    event.stopPropagation(); // the lab listens from a moment before its first frame
    const target = /** @type {HTMLElement} */ (event.target);
    const pressable = /** @type {HTMLElement | null} */ (target.closest("button, [type=checkbox]"));
    if (event.type === "click" && pressable) {
      event.preventDefault(); // or the box would be ticked twice
      if (/** @type {MouseEvent} */ (event).detail > 0) pressable.blur(); // as in the lab, Space then plays
      this.#recordControl(pressable, () => pressable.click());
    } else if (event.type === "change") {
      this.#recordControl(target, () => ["input", "change"].forEach((kind) => target.dispatchEvent(new Event(kind, { bubbles: true }))));
    } else if (target === this.#plane && event.type === "contextmenu") {
      event.preventDefault();
    } else if (event.type.startsWith("pointer")) {
      this.#recordPointer(/** @type {PointerEvent} */ (event));
    }
  }

  /**
   * A control does not answer yet, so pressing it again at once means "go on", and not "take that back".
   * @param {Element} target
   * @param {() => void} repeat
   */
  #recordControl(target, repeat) {
    if (this.#presses.at(-1)?.target !== target) this.#presses.push({ target, repeat });
    target.classList.add("waiting");
  }

  /** @param {PointerEvent} event */
  #recordPointer(event) {
    const down = this.#down;
    this.#down = event.type === "pointerdown" && event.target === this.#plane && event.isPrimary ? event : undefined;
    if (!down || event.type !== "pointerup" || Math.hypot(event.x - down.x, event.y - down.y) > FirstPicture.#slop) return;
    this.#presses.push({ target: this.#plane, repeat: this.#repeater(down, "pointerdown", "pointerup") });
    const dot = Object.assign(document.createElement("span"), { className: "still-dot" });
    dot.style.cssText = `left:${down.offsetX}px;top:${down.offsetY}px`;
    this.#plane.before(dot);
  }

  /**
   * Returns what sends a pointer's events to the same place among the points, though the page has scrolled or changed size.
   * @param {PointerEvent} event
   * @param {...string} kinds
   */
  #repeater({ x, y, pointerId, pointerType, button, shiftKey, ctrlKey }, ...kinds) {
    const middle = (/** @type {DOMRect} */ bounds) => [bounds.x + bounds.width / 2, bounds.y + bounds.height / 2];
    const then = this.#camera();
    return () => {
      const now = this.#camera();
      const [clientX, clientY] = [x, y].map((at, k) => middle(now.bounds)[k] + ((at - middle(then.bounds)[k]) * now.scale) / then.scale);
      for (const kind of kinds) this.#plane.dispatchEvent(new PointerEvent(kind, { clientX, clientY, pointerId, pointerType, button, shiftKey, ctrlKey, bubbles: true }));
    };
  }

  #end() {
    this.#life.abort();
    for (const each of document.querySelectorAll("#still, .still-dot")) each.remove();
    for (const each of document.querySelectorAll(".waiting, .beside-still")) each.classList.remove("waiting", "beside-still");
  }

  /**
   * Gives way to the lab's first frame. A press is dropped if an earlier one has changed what it was aimed at.
   * @param {Lab} lab
   */
  handOver(lab) {
    if (this.#life.signal.aborted) return;
    this.#end();
    if (this.#down) this.#presses.push({ target: this.#plane, repeat: this.#repeater(this.#down, "pointerdown") });
    const seen = lab.view();
    for (const { target, repeat } of this.#presses) {
      const now = lab.view();
      if (now.scene === seen.scene && (target !== this.#plane || now.plane === seen.plane)) repeat();
      else if (this.#values.has(target)) Object.assign(target, { value: this.#values.get(target) });
    }
  }

  /** Takes the still away with its presses, because the lab is not going to open on it. */
  withdraw() {
    if (this.#life.signal.aborted) return;
    this.#end();
    for (const [region, children] of this.#replaced) region.replaceChildren(...children);
  }
}
