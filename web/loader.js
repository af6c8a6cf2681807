"use strict";

// Loads the Go module and runs it in an iframe, which Ebitengine takes over as its
// canvas. Only classic scripts load on file://, so the module comes as base64 in them.
(() => {
  const { byId } = labStatus;
  const progress = /** @type {HTMLProgressElement} */ (byId("status-progress"));
  const options = () => new URLSearchParams(location.hash.slice(1));
  const linked = () => options().has("scene") || options().has("lesson");
  const embedded = options().has("embed");
  const storage = new WorkStore(embedded);
  const build = window.perceptronBuild;
  /** @type {Shell | undefined} */
  let shell;
  /** @type {FirstPicture | undefined} */
  let still;
  let linkTaken = "";
  let started = false;
  /** @type {{ resolve(value?: Promise<void>): void, reject(reason?: Error): void }} */
  let starting;

  /** @param {Reply | undefined} reply */
  function unwrap(reply) {
    if (!reply) throw new Error("Wait for perceptronLab.ready first.");
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply.text;
  }

  /** @returns {Promise<void>} */
  function whenReady() {
    /** @type {Promise<void>} */
    const ready = new Promise((resolve, reject) => (starting = { resolve, reject }));
    ready.catch(() => {}); // the page shows the reason
    return ready;
  }

  window.perceptronLab = {
    ready: whenReady(),
    async open(text, name = "data") {
      await window.perceptronLab.ready;
      unwrap(await new Promise((done) => shell?.lab?.open(new TextEncoder().encode(text), name, done)));
    },
    state: () => JSON.parse(unwrap(shell?.lab?.state())),
    scene: () => unwrap(shell?.lab?.scene()),
  };

  let failed = false;

  /**
   * Shows the first failure. Those that follow are its effects.
   * @param {string} key
   * @param {unknown} [reason]
   */
  function fail(key, reason) {
    still?.withdraw();
    if (!failed) starting.reject(labStatus.fail(key, String(reason)));
    failed = true;
  }

  /** @param {unknown} reason */
  const stopped = (reason) => fail(byId("status").hidden ? "page.failed" : "page.cannot_start", reason);

  /**
   * Runs a script of the build folder in a document.
   * @param {string} name
   * @param {Document} within
   */
  function load(name, within = document) {
    const script = Object.assign(within.createElement("script"), { src: `build/${name}.js?${build?.digest}` });
    return new Promise((onload, onerror) => within.head.append(Object.assign(script, { onload, onerror })));
  }

  /** @type {(text: string) => Uint8Array} */
  const fromBase64 = (text) => {
    if ("fromBase64" in Uint8Array) return /** @type {any} */ (Uint8Array).fromBase64(text);
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let k = 0; k < binary.length; k++) bytes[k] = binary.charCodeAt(k);
    return bytes;
  };

  /**
   * Returns a promise for each part of the module. In a one-file page they follow this script.
   * @param {Build} from
   */
  function fetchParts(from) {
    if (!from.runtime) return from.parts.map((_, index) => load(`module-${index}`));
    /** @type {((value?: unknown) => void)[]} */
    const awaited = [];
    from.arrived = () => awaited.shift()?.();
    const arrival = () =>
      new Promise((resolve, reject) => {
        awaited.push(resolve);
        addEventListener("DOMContentLoaded", reject); // the file was cut short
      });
    return from.parts.map(arrival);
  }

  /**
   * Compiles the module as it arrives.
   * @param {Build} from
   * @param {Promise<unknown>} after what must have the thread first
   * @returns {Promise<WebAssembly.Module>}
   */
  function compile(from, after) {
    let loaded = 0;
    const arrivals = fetchParts(from).map((part) => part.then(() => (progress.value = ++loaded / (from.parts.length + 1))));
    Promise.all(arrivals).catch(() => fail("page.incomplete"));
    let next = 0;
    const packed = new ReadableStream({
      start: () => after,
      async pull(controller) {
        if (next === arrivals.length) return controller.close();
        await arrivals[next].catch(() => new Promise(() => {})); // already reported
        controller.enqueue(fromBase64(from.parts[next++]));
      },
    });
    const body = packed.pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
  }

  /**
   * Returns the whole lab as one file. A page on file:// may not read its own source,
   * so the build carries a template: see tools/buildweb/single.go.
   */
  async function onePage() {
    if (!build?.template) await load("template");
    const { parts, template } = /** @type {Required<Build>} */ (build);
    const values = [template, ...parts].map((value) => JSON.stringify(value).replaceAll("<", "\\u003c"));
    return new TextEncoder().encode(template.replace(/\{\/\* slot \*\/\}/g, () => values.shift() ?? ""));
  }

  const heldScene = () => (history.state?.opened ? "" : (byId("held-scene")?.textContent ?? ""));

  /**
   * Returns the scene or lesson in the address or, on a fresh visit, the one that a one-file page holds.
   * Neither may open over the user's changes at a reload.
   */
  function takeScene() {
    const fresh = location.hash !== linkTaken;
    const taken = { text: fresh && linked() ? location.hash : heldScene(), play: fresh && options().has("play") };
    byId("held-scene")?.remove();
    if (!embedded && taken.text) history.replaceState({ opened: true }, "", location.href.split("#")[0]);
    linkTaken = location.hash;
    return taken;
  }

  /**
   * An embedded lab shares its history with the page around it, and so leaves it alone.
   * @type {Shell["notePage"]}
   */
  function notePage(lesson, page) {
    const { state } = history;
    if (embedded || (state?.lesson === lesson && state.page === page)) return;
    // A lesson that comes back with the stored work is where the visit starts, and no step in it.
    history[started ? "pushState" : "replaceState"]({ ...state, lesson, page }, "");
  }

  /** @type {Shell["chooseFiles"]} */
  function chooseFiles(multiple) {
    // iOS may collect an input that is not in the document before it fires change.
    byId("picker")?.remove();
    const picker = document.body.appendChild(Object.assign(document.createElement("input"), { id: "picker", type: "file", hidden: true, multiple }));
    return new Promise((resolve) => {
      picker.onchange = picker.oncancel = () => resolve([...(picker.files ?? [])]);
      picker.click();
    });
  }

  /**
   * Lists a dropped file or folder. On file://, Chromium can read a folder only through a handle, which other browsers lack.
   * @param {DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemDirectoryHandle> }} item
   * @returns {Promise<File[]>}
   */
  async function filesOf(item) {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (!entry?.isDirectory) return file ? [file] : [];
    return item.getAsFileSystemHandle ? filesUnder(await item.getAsFileSystemHandle(), entry.name) : filesIn(entry);
  }

  /**
   * A file is named by its path, since students' files may differ only in their folders.
   * @param {FileSystemDirectoryHandle | FileSystemFileHandle} handle
   * @param {string} path
   * @returns {Promise<File[]>}
   */
  async function filesUnder(handle, path) {
    if (handle.name.startsWith(".")) return [];
    if (handle.kind === "file") return [new File([await handle.getFile()], path)];
    const files = [];
    for await (const inner of handle.values()) files.push(...(await filesUnder(inner, `${path}/${inner.name}`)));
    return files;
  }

  /**
   * @param {FileSystemEntry} entry
   * @returns {Promise<File[]>}
   */
  async function filesIn(entry) {
    if (entry.name.startsWith(".")) return [];
    if (entry.isFile) {
      const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
      return [new File([file], entry.fullPath.slice(1))];
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @type {File[]} */
    const files = [];
    for (;;) {
      /** @type {FileSystemEntry[]} */
      const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      if (batch.length === 0) return files;
      files.push(...(await Promise.all(batch.map(filesIn))).flat());
    }
  }

  /**
   * Ebitengine asks for every animation frame, and keeps a timer going. Holding both
   * while the lab is idle brings the page's CPU use to nothing.
   * @param {Window} frame
   * @returns {Shell["setAwake"]}
   */
  function gateFrames(frame) {
    let awake = true;
    /** @type {FrameRequestCallback[]} */
    const held = [];
    frame.requestAnimationFrame = (callback) => (awake ? requestAnimationFrame(callback) : held.push(callback));
    const startTimer = frame.setTimeout.bind(frame);
    /** @type {(callback: () => void, delay: number) => number} */
    const gatedTimer = (callback, delay) => startTimer(() => (awake ? callback() : held.push(callback)), delay);
    Object.assign(frame, { setTimeout: gatedTimer });
    return (now) => {
      awake = now;
      if (awake) held.splice(0).forEach((callback) => requestAnimationFrame(callback));
    };
  }

  /**
   * @param {Window} frame
   * @param {AbortSignal} signal
   * @returns {Shell}
   */
  function newShell(frame, signal) {
    return {
      signal,
      embedded,
      storage,
      setAwake: gateFrames(frame),
      takeScene,
      notePage,
      chooseFiles,
      droppedFiles: async (transfer) => (await Promise.all([...transfer.items].map(filesOf))).flat(),
      onePage,
      watchRatio(changed) {
        const next = () => (changed(), this.watchRatio(changed));
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", next, { once: true, signal });
      },
      drawn: () => (byId("status").hidden = true),
      ready() {
        started = true;
        // The lab is in the middle of a frame, and takes presses once that is over.
        starting.resolve(Promise.resolve().then(() => this.lab && still?.handOver(this.lab)));
      },
      fail: (reason) => (/webgl/i.test(reason) ? fail("page.no_webgl") : stopped(reason)),
      download(name, content) {
        const href = URL.createObjectURL(new Blob([content]));
        Object.assign(document.createElement("a"), { href, download: name }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
      },
      copy: async (text) => navigator.clipboard.writeText(text),
    };
  }

  /**
   * @param {Build} from
   * @param {Promise<WebAssembly.Module>} module
   * @param {Promise<Listing>} listing
   */
  async function run(from, module, listing) {
    const iframe = Object.assign(document.createElement("iframe"), { srcdoc: "<!doctype html><body>", inert: true, title: document.title });
    iframe.setAttribute("aria-hidden", "true");
    await new Promise((onload) => byId("figures").prepend(Object.assign(iframe, { onload })));
    if (!iframe.contentDocument) return fail("page.sandboxed"); // without allow-same-origin, a page's own frames are foreign to it
    const frame = /** @type {Window} */ (iframe.contentWindow);
    // Ebitengine polls for gamepads, which throws where a permissions policy forbids them.
    frame.navigator.getGamepads = () => [];
    const life = new AbortController();
    shell = frame.shell = newShell(frame, life.signal);
    if (from.runtime) frame.document.head.append(Object.assign(frame.document.createElement("script"), { text: from.runtime }));
    else await load("runtime", frame.document).catch(() => fail("page.incomplete"));

    // Ebitengine cannot outlive its WebGL context, so a new instance takes over the stored work.
    const restart = () => {
      shell?.setAwake(false);
      life.abort();
      iframe.remove();
      const earlier = starting;
      window.perceptronLab.ready = whenReady();
      earlier.resolve(window.perceptronLab.ready);
      run(from, module, storage.list()).catch(stopped);
    };
    const onLoss = (/** @type {Event} */ event) => {
      event.stopPropagation();
      shell?.lab?.flush();
      restart();
    };
    frame.addEventListener("webglcontextlost", onLoss, { capture: true, signal: life.signal });

    const go = new frame.Go();
    const instance = await frame.WebAssembly.instantiate(await module, go.importObject);
    shell.listing = await listing;
    await go.run(instance);
    // A frame drawn between the loss and its event ends the program.
    if (frame.document.querySelector("canvas")?.getContext("webgl2")?.isContextLost()) return restart();
    life.abort();
    iframe.remove();
    stopped("the program ended");
  }

  /**
   * Shows the still if the lab is going to open on it, and resolves when it has been painted.
   * @param {Build} from
   * @param {Promise<Listing>} listing
   */
  async function showStill(from, listing) {
    if (!from.still || embedded || linked() || heldScene()) return;
    const stored = await listing;
    if (!failed && !linked()) still = FirstPicture.show(from.still, stored);
    await still?.painted();
  }

  async function start() {
    if (embedded) document.documentElement.dataset.embedded = options().get("embed") ?? "";
    const obstacle = labStatus.obstacle();
    if (obstacle || !build) return starting.reject(obstacle);
    labStatus.say("page.loading");
    const listing = storage.list();
    const module = compile(build, showStill(build, listing));
    await Promise.all([module, run(build, module, listing)]);
  }

  start().catch(stopped);
})();
