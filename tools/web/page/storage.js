// Keeps the user's folder, which is in the engine's memory, in IndexedDB, and in step with the site's other tabs.
//
// A record is one version of a file. A tab that writes a file adds a version and removes those that it knew, in one
// transaction. That needs no reading, so it is safe in a tab that is closing. If two tabs write at once, the file has
// two versions: the later stays, and whichever tab sees them first keeps the earlier under another name.

import { byId, notify } from "./screen.js";

export const HOME = "/moonkeep";
const STORE = "files";
/** Mods that a server has sent. It will send them again. */
const CACHE = `${HOME}/cache/`;

/** A path and a version, which sorts by time. A file that was stored before there were versions has its path alone.
 * @typedef {[string, string] | string} Key */
/** @typedef {{path: Key, bytes: Uint8Array, modified: number}} Version */

/** @param {Key} key @returns {string} */
const pathOf = (key) => (typeof key === "string" ? key : key[0]);
/** @param {string} path @returns {Key} */
const newKey = (path) => [path, `${Date.now()} ${Math.random()}`];
/** @param {Key | undefined} a @param {Key | undefined} b @returns {boolean} */
const isSame = (a, b) => String(a) === String(b);

/** @param {IDBRequest} request @returns {Promise<any>} */
const outcome = (request) =>
  new Promise((resolve, reject) =>
    Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }),
  );

/** Every file in a folder or below it, with its `stat`.
 * @param {object} fs @param {string} folder @returns {[string, {size: number, mtime: Date, ino: number}][]} */
export function walk(fs, folder) {
  if (!fs.analyzePath(folder).exists) return [];
  const stat = fs.stat(folder);
  if (!fs.isDir(stat.mode)) return [[folder, stat]];
  return fs.readdir(folder).flatMap((name) => (name === "." || name === ".." ? [] : walk(fs, `${folder}/${name}`)));
}

/** @param {object} fs @param {string} path @param {Uint8Array} bytes */
export function write(fs, path, bytes) {
  fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  fs.writeFile(path, bytes);
}

/** Where a version goes that another has replaced unseen. Every tab chooses the same place.
 * @param {Version} version @returns {string} */
function placeOfCopy({ path: key, modified }) {
  const time = new Date(modified).toISOString().slice(0, 23).replace("T", " ").replaceAll(":", ".");
  const [, stem, extension] = pathOf(key).match(/^(.*?)(\.[^./]*)?$/);
  const copy = `${stem} (${time})${extension ?? ""}`.slice(HOME.length + 1);
  return `${HOME}/${/^(saves|replays|uploads)\//.test(copy) ? copy : `replaced/${copy.replaceAll("/", " ")}`}`;
}

/** @param {string} text @param {boolean} [bad] */
const showState = (text, bad) => Object.assign(byId("stored"), { textContent: text, className: bad ? "bad" : "" });

export class Storage {
  #database = null;
  #channel;
  /** What was there when the page opened. @type {Map<string, Version[]>} */
  #first = new Map();
  /** For each file, its stamp as it was last stored, and the versions that writing it replaces.
   * @type {Map<string, {stamp?: string, keys: Key[]}>} */
  #known = new Map();
  #due = false;
  #failed = false;
  #tried = "[]";
  #fs;
  /** Told which files another tab has changed. @type {(paths: string[]) => void} */
  onchange = () => {};

  /** Reads what is stored. Sites on one host each have their own. @returns {Promise<Storage>} */
  static async open() {
    const [storage, name] = [new Storage(), `moonkeep ${new URL(".", location).pathname}`];
    try {
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "path" });
      storage.#database = await outcome(opening);
      storage.#first = await storage.#readChanges();
      storage.#channel = new BroadcastChannel(name);
      showState("Saves and mods are kept in this browser.");
    } catch (error) {
      storage.#database = null;
      storage.#warn(`This browser does not let the page keep files (${error.name}). You can play, but saves and mods`);
    }
    return storage;
  }

  /** Puts the stored files in the engine's file system, and stores its changes from then on. @param {object} fs */
  mount(fs) {
    this.#fs = fs;
    fs.mkdirTree(HOME);
    for (const [path, versions] of this.#first) this.#takeIn(path, versions);
    this.#first.clear();
    for (const name of ["write", "rename", "unlink"]) {
      const change = fs[name];
      fs[name] = (...values) => {
        if (!this.#due) queueMicrotask(() => this.#store());
        this.#due = true;
        return change(...values);
      };
    }
    addEventListener("beforeunload", (event) => this.#failed && this.#changes().length > 0 && event.preventDefault());
    if (!this.#database) return;
    // A tab that is closing tells nobody, so coming to the front is a reason to look too.
    this.#channel.onmessage = () => this.#follow();
    for (const event of ["focus", "pageshow", "visibilitychange"]) addEventListener(event, () => document.hidden || this.#follow());
    this.#follow();
  }

  /** The versions, oldest first, of each file that is not stored as this tab knows it. A file that has gone has none.
   * @returns {Promise<Map<string, Version[]>>} */
  async #readChanges() {
    const store = this.#database.transaction(STORE).objectStore(STORE);
    const stored = new Map([...this.#known.keys()].map((path) => [path, []]));
    for (const key of await outcome(store.getAllKeys())) stored.set(pathOf(key), [...(stored.get(pathOf(key)) ?? []), key]);
    const isKnown = ([path, keys]) => keys.length < 2 && isSame(keys[0], this.#known.get(path)?.keys.at(-1));
    const read = async ([path, keys]) => [path, await Promise.all(keys.map((key) => outcome(store.get(key))))];
    return new Map(await Promise.all([...stored].filter((file) => !isKnown(file)).map(read)));
  }

  /** Takes in what other tabs have stored. A file that this tab is still storing waits for the look that follows that. */
  async #follow() {
    // A failure to read shows itself in the next write.
    const changes = await this.#readChanges().catch(() => new Map());
    const settled = [...changes].filter(([path]) => this.#stamp(path) === this.#known.get(path)?.stamp);
    for (const [path, versions] of settled) this.#takeIn(path, versions);
    if (settled.length > 0) this.onchange(settled.map(([path]) => path));
  }

  /** @param {string} path @param {Version[]} versions */
  #takeIn(path, versions) {
    const [fs, latest] = [this.#fs, versions.at(-1)];
    if (latest) {
      write(fs, path, latest.bytes);
      fs.utime(path, latest.modified, latest.modified);
      this.#known.set(path, { stamp: this.#stamp(path), keys: [latest.path] });
    } else if (this.#known.delete(path) && this.#stamp(path)) {
      fs.unlink(path);
      // An empty folder would keep a deleted mod's name taken.
      const parts = path.split("/");
      while (parts[2] === "mods" && parts.pop() && parts.length > 3 && fs.readdir(parts.join("/")).length === 2) fs.rmdir(parts.join("/"));
    }
    if (versions.length > 1) this.#keepApart(versions.slice(0, -1), latest);
  }

  /** Moves the versions that were replaced unseen to files of their own. Hidden files are only notes, and need no copy.
   * @param {Version[]} earlier @param {Version} latest */
  #keepApart(earlier, latest) {
    const transaction = this.#database.transaction(STORE, "readwrite");
    const differs = ({ bytes }) => bytes.length !== latest.bytes.length || bytes.some((byte, at) => byte !== latest.bytes[at]);
    const copies = earlier.filter((version) => !pathOf(version.path).includes("/.") && differs(version));
    for (const version of copies) transaction.objectStore(STORE).put({ ...version, path: [placeOfCopy(version), "0"] });
    for (const version of earlier) transaction.objectStore(STORE).delete(version.path);
    transaction.oncomplete = () => {
      const [name, kept] = [pathOf(latest.path), ...copies.map(placeOfCopy)].map((path) => path.slice(HOME.length + 1));
      if (kept) notify("tabs", `Two tabs wrote ${name} at once. The earlier one is kept under Files, as ${kept}.`);
      this.#announce();
    };
  }

  #announce() {
    this.#channel.postMessage("stored");
    this.#follow();
  }

  /** It differs whenever the file does. @param {string} path @returns {string | undefined} */
  #stamp(path) {
    if (!this.#fs.analyzePath(path).exists) return undefined;
    const { ino, size, mtime } = this.#fs.stat(path);
    return `${ino} ${size} ${+mtime}`;
  }

  /** Each path that differs from what is stored, with its stamp if it still exists. @returns {[string, string?][]} */
  #changes() {
    const here = walk(this.#fs, HOME).map(([path]) => path);
    const paths = [...new Set([...here, ...this.#known.keys()])].filter((path) => !path.startsWith(CACHE));
    return paths.map((path) => [path, this.#stamp(path)]).filter(([path, stamp]) => stamp !== this.#known.get(path)?.stamp);
  }

  #store() {
    this.#due = false;
    const changes = this.#changes();
    // What has failed, or is on its way, is tried again with the next change.
    if (!this.#database || this.#tried === (this.#tried = JSON.stringify(changes))) return;
    if (changes.length === 0 && !this.#failed) return;
    const fail = (error) =>
      this.#warn(
        error?.name === "QuotaExceededError"
          ? "The browser's storage is full. What was stored before is safe, but until you delete something, your latest changes"
          : `The browser's storage has failed (${error?.name}). What was stored before is untouched, but your latest changes`,
      );
    try {
      const transaction = this.#database.transaction(STORE, "readwrite");
      const store = transaction.objectStore(STORE);
      // After `commit`, Firefox aborts only if the last request fails. So what needs the most room comes last.
      for (const [path] of changes) for (const key of this.#known.get(path)?.keys ?? []) store.delete(key);
      const size = ([path, stamp]) => (stamp ? this.#fs.stat(path).size : 0);
      const confirmations = changes.sort((a, b) => size(a) - size(b)).map(([path, stamp]) => this.#put(store, path, stamp));
      // In Firefox, only the request that failed first knows why.
      let cause;
      transaction.onerror = ({ target }) => (cause ??= target.error);
      transaction.onabort = () => fail(transaction.error?.name === "AbortError" ? (cause ?? transaction.error) : transaction.error);
      transaction.oncomplete = () => {
        if (cause) return fail(cause);
        for (const confirm of confirmations) confirm();
        this.#failed = false;
        notify("storage");
        if (this.#changes().length === 0) showState("All changes are stored in this browser.");
        this.#announce();
        this.#store();
      };
      // Without this, a tab that is closing may drop it.
      transaction.commit();
      showState("Storing…");
    } catch (error) {
      fail(error);
    }
  }

  /** Adds a file's new version, if it still exists, and returns what to do once that is stored.
   * @param {IDBObjectStore} store @param {string} path @param {string | undefined} stamp @returns {() => void} */
  #put(store, path, stamp) {
    const known = this.#known.get(path) ?? { keys: [] };
    const replaced = [...known.keys];
    if (stamp) {
      known.keys.push(newKey(path));
      store.put({ path: known.keys.at(-1), bytes: this.#fs.readFile(path), modified: +this.#fs.stat(path).mtime });
    }
    this.#known.set(path, known);
    return () => Object.assign(known, { stamp, keys: known.keys.filter((key) => !replaced.includes(key)) });
  }

  /** @param {string} beginning */
  #warn(beginning) {
    this.#failed = true;
    showState("Changes are not being stored.", true);
    notify("storage", `${beginning} last only until this tab closes. Open Files to download them.`);
  }
}
