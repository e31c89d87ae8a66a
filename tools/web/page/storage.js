// Keeps the user's folder, which is in the engine's memory, in IndexedDB.
//
// Only what this tab has changed is written, so two tabs do not undo each other's work, and it is written in one
// transaction, so a failure leaves what was stored as it was.

import { byId, notify } from "./screen.js";

export const HOME = "/moonkeep";
const STORE = "files";
/** Mods that a server has sent. It will send them again. */
const CACHE = `${HOME}/cache/`;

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

/** @param {string} text @param {boolean} [bad] */
const showState = (text, bad) => Object.assign(byId("stored"), { textContent: text, className: bad ? "bad" : "" });

export class Storage {
  #database = null;
  #files = [];
  /** A stamp for each file as it was last stored. @type {Map<string, string>} */
  #stored = new Map();
  #due = false;
  #failed = false;
  #fs;

  /** Reads what is stored. Sites on one host each have their own. @returns {Promise<Storage>} */
  static async open() {
    const storage = new Storage();
    try {
      const opening = indexedDB.open(`moonkeep ${new URL(".", location).pathname}`, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "path" });
      const database = await outcome(opening);
      storage.#files = await outcome(database.transaction(STORE).objectStore(STORE).getAll());
      storage.#database = database;
      showState("Saves and mods are kept in this browser.");
    } catch (error) {
      storage.#warn(`This browser does not let the page keep files (${error.name}). You can play, but saves and mods`);
    }
    return storage;
  }

  /** Puts the stored files in the engine's file system, and stores its changes from then on. @param {object} fs */
  mount(fs) {
    this.#fs = fs;
    fs.mkdirTree(HOME);
    for (const { path, bytes, modified } of this.#files.splice(0)) {
      write(fs, path, bytes);
      fs.utime(path, modified, modified);
    }
    this.#stored = this.#stamps();
    for (const name of ["write", "rename", "unlink"]) {
      const change = fs[name];
      fs[name] = (...values) => {
        if (!this.#due) queueMicrotask(() => this.#store());
        this.#due = true;
        return change(...values);
      };
    }
    addEventListener("beforeunload", (event) => this.#failed && this.#changes().length > 0 && event.preventDefault());
  }

  /** @returns {Map<string, string>} */
  #stamps() {
    const files = walk(this.#fs, HOME).filter(([path]) => !path.startsWith(CACHE));
    return new Map(files.map(([path, { ino, size, mtime }]) => [path, `${ino} ${size} ${+mtime}`]));
  }

  /** Each path that differs from what is stored, with its stamp if it still exists. @returns {[string, string?][]} */
  #changes() {
    const now = this.#stamps();
    const paths = new Set([...now.keys(), ...this.#stored.keys()]);
    return [...paths].map((path) => [path, now.get(path)]).filter(([path, stamp]) => stamp !== this.#stored.get(path));
  }

  #tried = "[]";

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
      for (const [path, stamp] of changes) {
        if (stamp) store.put({ path, bytes: this.#fs.readFile(path), modified: +this.#fs.stat(path).mtime });
        else store.delete(path);
      }
      transaction.onabort = () => fail(transaction.error);
      transaction.oncomplete = () => {
        for (const [path, stamp] of changes) stamp ? this.#stored.set(path, stamp) : this.#stored.delete(path);
        this.#failed = false;
        notify("storage");
        if (this.#changes().length === 0) showState("All changes are stored in this browser.");
        this.#store();
      };
      // Without this, a tab that is closing may drop it.
      transaction.commit();
      showState("Storing…");
    } catch (error) {
      fail(error);
    }
  }

  /** @param {string} beginning */
  #warn(beginning) {
    this.#failed = true;
    showState("Changes are not being stored.", true);
    notify("storage", `${beginning} last only until this tab closes. Open Files to download them.`);
  }
}
