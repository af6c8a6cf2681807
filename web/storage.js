"use strict";

/**
 * The page's side of library.Store, in IndexedDB. One table holds, by key:
 *
 *   "scene/SCENE"        a scene
 *   "entry/SCENE/ENTRY"  an entry that uses it
 *   ["", NAME]           a note
 *   [TAB, SLOT]          what a tab stored before there was a library, with its time under ["last use", TAB]
 *
 * Values are byte arrays. A large scene is a Blob, which the database takes without holding up the
 * page, except where it is refused: Safari does that when browsing privately.
 */
class WorkStore {
  static #table = "work";
  static #tabNote = "perceptron-lab-session";
  static #journal = "perceptron-lab-journal/";

  /** An embedded lab has none. @type {Promise<IDBDatabase> | undefined} */
  #opening;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** What the database has not taken. A lab that restarts after losing its WebGL context finds it here. @type {Map<string, Bytes | Blob>} */
  #held = new Map();
  /** @type {Map<string, Bytes>} */
  #notes = new Map();
  /** Why the last write failed. @type {Listing["failure"]} */
  #failure;
  /** The calls that the database has yet to answer. @type {Set<StoreCall>} */
  #pending = new Set();
  #embedded;
  #askedToPersist = false;
  /** Whether a scene may be given as a Blob. The first listing finds that out. */
  takesBlobs = false;

  /** @param {boolean} embedded */
  constructor(embedded) {
    this.#embedded = this.takesBlobs = embedded;
  }

  /** Opens the database again if the browser has closed it, as Safari does in the background. */
  #open() {
    const open = async () => {
      const request = indexedDB.open("perceptron-lab", 1);
      request.onupgradeneeded = () => request.result.createObjectStore(WorkStore.#table);
      const database = await WorkStore.#result(request);
      database.onclose = database.onversionchange = () => this.#close();
      return (this.#database = database);
    };
    return (this.#opening ??= open());
  }

  #close() {
    this.#database?.close();
    this.#opening = this.#database = undefined;
  }

  /**
   * Makes requests in one transaction, and gives their results when it is complete.
   * @param {IDBTransactionMode} mode
   * @param {(table: IDBObjectStore) => IDBRequest[]} ask
   * @param {boolean} [later] whether more requests will follow from these
   * @returns {Promise<any[]>}
   */
  async #transact(mode, ask, later) {
    let transaction;
    try {
      transaction = (this.#database ?? (await this.#open())).transaction(WorkStore.#table, mode);
    } catch (reason) {
      this.#close();
      throw reason;
    }
    const requests = ask(transaction.objectStore(WorkStore.#table));
    if (!later) transaction.commit(); // a closing page would not live to see it commit by itself
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return requests.map((request) => request.result);
  }

  /** @returns {Promise<Listing>} */
  async list() {
    /** @type {Listing} */
    const listing = { entries: [], notes: [...this.#notes], slots: [] };
    /** @type {Map<string, Bytes>} */
    const entries = new Map();
    try {
      if (!this.#embedded) await this.#listStored(listing, entries);
      if (this.#held.size > 0) listing.failure = this.#failure;
    } catch (reason) {
      listing.failure = { reason };
    }
    const all = /** @type {[string, Bytes][]} */ ([...entries, ...this.#held].filter(([key]) => key.startsWith("entry/")));
    listing.entries = all.map(([key, content]) => [key.slice("entry/".length), content]);
    return listing;
  }

  /**
   * @param {Listing} listing
   * @param {Map<string, Bytes>} entries
   */
  async #listStored(listing, entries) {
    this.#replay();
    const [entryRange, noteRange, timeRange] = [WorkStore.#under("entry/"), WorkStore.#ownedBy(""), WorkStore.#ownedBy("last use")];
    const [keys, ...values] = await this.#transact("readonly", (table) => [table.getAllKeys(), table.getAll(entryRange), table.getAll(noteRange), table.getAll(timeRange)]);
    /** @type {(range: IDBKeyRange, values: any[]) => [any, any][]} */
    const paired = (range, values) => keys.filter((/** @type {any} */ key) => range.includes(key)).map((/** @type {any} */ key, /** @type {number} */ k) => [key, values[k]]);
    const [stored, notes, times] = [paired(entryRange, values[0]), paired(noteRange, values[1]), paired(timeRange, values[2])];

    const scenes = new Set(paired(WorkStore.#under("scene/"), []).map(([key]) => key.split("/")[1]));
    const used = new Set(stored.map(([key]) => key.split("/")[1]));
    for (const [key, content] of stored) if (scenes.has(key.split("/")[1])) entries.set(key, content);
    this.#sweep([...scenes, ...used].filter((scene) => scenes.has(scene) !== used.has(scene))); // left by a page that closed too soon

    listing.notes = notes.map(([key, content]) => [key[1], content]);
    const tab = sessionStorage.getItem(WorkStore.#tabNote);
    if (tab) listing.notes.push(["tab", new TextEncoder().encode(tab)]);
    listing.slots = await this.#slots(keys, new Map(times.map(([key, time]) => [key[1], time])));
    if (!this.takesBlobs) this.#tryBlob();
  }

  #tryBlob() {
    const trial = this.#transact("readwrite", (table) => [table.put(new Blob(["?"]), "trial"), table.delete("trial")]);
    trial.then(() => (this.takesBlobs = true)).catch(() => {});
  }

  /**
   * @param {any[]} keys
   * @param {Map<string, number>} times by tab
   * @returns {Promise<Slot[]>}
   */
  async #slots(keys, times) {
    const own = sessionStorage.getItem("perceptron-lab-tab");
    const rank = (/** @type {string} */ tab) => (tab === own ? Number.MAX_SAFE_INTEGER : (times.get(tab) ?? 0));
    const slots = keys.filter((key) => Array.isArray(key) && times.has(key[0]) && ["scene", "replaced"].includes(key[1]));
    slots.sort((a, b) => rank(b[0]) - rank(a[0]) || b[1].localeCompare(a[1]));
    if (slots.length === 0) return [];
    const places = await this.#transact("readonly", (table) => slots.map(([tab]) => table.get([tab, "place"])));
    return slots.map((key, k) => ({ scene: JSON.stringify(key), place: places[k] ?? null, time: times.get(key[0]) ?? 0 }));
  }

  /**
   * @param {string} scene
   * @returns {Promise<Bytes | ArrayBuffer | undefined>}
   */
  async read(scene) {
    const held = this.#held.get(`scene/${scene}`);
    const [content] = held || this.#embedded ? [held] : await this.#transact("readonly", (table) => [table.get(WorkStore.#sceneKey(scene))]);
    return content instanceof Blob ? content.arrayBuffer() : content;
  }

  /**
   * @param {string} key SCENE/ENTRY
   * @param {Bytes | null} entry
   * @param {Bytes | Blob | null} scene
   * @param {string[]} remove
   * @returns {Promise<boolean>} false if the entry's scene is gone
   */
  async write(key, entry, scene, remove) {
    const sceneOf = (/** @type {string} */ key) => key.slice(0, key.lastIndexOf("/"));
    const sceneKey = `scene/${sceneOf(key)}`;
    const values = /** @type {[string, Bytes | Blob][]} */ ([[sceneKey, scene], [`entry/${key}`, entry]].filter(([, value]) => value));
    for (const each of remove) this.#held.delete(`entry/${each}`);
    for (const [each, value] of values) this.#held.set(each, value);
    this.#dropUnusedHeld();
    if (this.#embedded) return !entry || this.#held.has(sceneKey);

    const writing = this.#transact("readwrite", (table) => {
      for (const [each, value] of values) table.put(value, each);
      for (const each of remove) table.delete(each.startsWith("[") ? WorkStore.#sceneKey(sceneOf(each)) : `entry/${each}`);
      return [table.count(sceneKey)];
    });
    const [scenes] = await this.#follow({ key, entry, scene, remove }, writing).catch((reason) => {
      this.#failure = { reason };
      if (scene instanceof Blob) this.takesBlobs = false; // in case that was why
      throw reason;
    });
    for (const [each, value] of values) if (this.#held.get(each) === value) this.#held.delete(each);
    if (this.#held.size === 0) this.#failure = undefined;
    this.#sweep(remove.map(sceneOf));
    return !entry || scenes > 0;
  }

  #dropUnusedHeld() {
    const used = new Set([...this.#held.keys()].filter((key) => key.startsWith("entry/")).map((key) => `scene/${key.split("/")[1]}`));
    for (const key of this.#held.keys()) if (key.startsWith("scene/") && !used.has(key)) this.#held.delete(key);
  }

  /**
   * Removes each of these scenes if no entry uses it, and its entries if it is missing.
   * @param {string[]} scenes
   */
  #sweep(scenes) {
    if (scenes.length === 0) return;
    const sweep = (/** @type {IDBObjectStore} */ table) =>
      scenes.map((scene) => {
        const entries = WorkStore.#under(`entry/${scene}/`);
        const [users, present] = [table.count(entries), table.count(`scene/${scene}`)];
        present.onsuccess = () => (users.result === 0 ? table.delete(`scene/${scene}`) : present.result === 0 && table.delete(entries));
        return present;
      });
    this.#transact("readwrite", sweep, true).catch(() => {}); // the next listing tries again
  }

  /**
   * A note holds no work, so its failures are left for the next entry to report.
   * @param {string} name
   * @param {Bytes | null} content
   */
  async note(name, content) {
    if (content) this.#notes.set(name, content);
    else this.#notes.delete(name);
    if (this.#embedded) return;
    try {
      if (name === "tab") sessionStorage.setItem(WorkStore.#tabNote, new TextDecoder().decode(content ?? undefined));
      else await this.#follow({ name, content }, this.#transact("readwrite", (table) => [content ? table.put(content, ["", name]) : table.delete(["", name])]));
    } catch {}
  }

  /**
   * @template T
   * @param {StoreCall} call
   * @param {Promise<T>} answer
   */
  #follow(call, answer) {
    this.#pending.add(call);
    return answer.finally(() => this.#pending.delete(call));
  }

  /**
   * A browser aborts the transactions that are still waiting when a page goes. So their calls are
   * copied to localStorage, which is written at once, for the next listing in any tab to repeat.
   */
  close() {
    const largestScene = 1 << 20;
    // Which tab was last may have changed by then.
    const calls = [...this.#pending].filter((call) => ("name" in call ? call.name !== "last" : !(call.scene instanceof Blob) && (call.scene?.length ?? 0) <= largestScene));
    if (calls.length === 0) return;
    const text = JSON.stringify(calls, (_, value) => (ArrayBuffer.isView(value) ? { text: new TextDecoder().decode(value) } : value));
    try {
      localStorage.setItem(`${WorkStore.#journal}${Date.now()}-${Math.random()}`, text);
    } catch {} // the transactions may still get through
  }

  #replay() {
    for (const name of Object.keys(localStorage).filter((name) => name.startsWith(WorkStore.#journal)).sort()) {
      const text = localStorage.getItem(name) ?? "[]";
      localStorage.removeItem(name);
      /** @type {StoreCall[]} */
      const calls = JSON.parse(text, (_, value) => (value?.text === undefined ? value : new TextEncoder().encode(value.text)));
      for (const call of calls) {
        if ("name" in call) this.note(call.name, call.content);
        else this.write(call.key, call.entry, call.scene, call.remove).catch(() => {}); // the listing reports it
      }
    }
  }

  /** Asks the browser not to clear the store when space is short or, in Safari, after a week away. Firefox asks the user. */
  persist() {
    if (!this.#embedded && !this.#askedToPersist) navigator.storage?.persist().catch(() => {}); // there is no navigator.storage over plain HTTP
    this.#askedToPersist = true;
  }

  /** @param {string} scene */
  static #sceneKey(scene) {
    return scene.startsWith("[") ? JSON.parse(scene) : `scene/${scene}`;
  }

  /** @param {string} prefix */
  static #under(prefix) {
    return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  }

  /** @param {string} owner */
  static #ownedBy(owner) {
    return IDBKeyRange.bound([owner, ""], [owner, "\uffff"]);
  }

  /**
   * @template T
   * @param {IDBRequest<T>} request
   * @returns {Promise<T>}
   */
  static #result(request) {
    return new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  }
}
