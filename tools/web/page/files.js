// The Files dialog: the user's folder, to download from and upload to.

import { ask } from "./bridge.js";
import { whileRunning } from "./frames.js";
import { byId, element, size } from "./screen.js";
import { HOME, walk, write } from "./storage.js";

/** The folders that are listed, and how many parts of a path name one thing in each. */
const FOLDERS = [
  { folder: "mods", title: "Mods", parts: 1 },
  { folder: "saves", title: "Saves", parts: 2 },
  { folder: "replays", title: "Replays", parts: 2 },
  { folder: "progress", title: "Progress", parts: 1 },
  { folder: "uploads", title: "Pictures, sounds and maps", parts: 1 },
  { folder: "exports", title: "Exported from the editor", parts: 1 },
  { folder: "replaced", title: "Replaced by an upload, or by another tab", parts: 1 },
];
const LARGEST_UPLOAD = 256 << 20;

let fs;

/** Does some work, and reports what it returns or throws. @param {() => Promise<string | void> | string | void} work */
async function report(work) {
  try {
    const said = await work();
    if (said) byId("report").append(element("p", {}, said));
  } catch (error) {
    byId("report").append(element("p", { className: "bad" }, error.message));
  }
  listFiles();
}

/** @param {string} path */
export function download(path) {
  const file = fs.isDir(fs.stat(path).mode) ? ask({ zip: path }) : path;
  const href = URL.createObjectURL(new Blob([fs.readFile(file)]));
  element("a", { href, download: file.split("/").pop() }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} path */
function erase(path) {
  if (!fs.isDir(fs.stat(path).mode)) return fs.unlink(path);
  for (const name of fs.readdir(path)) if (name !== "." && name !== "..") erase(`${path}/${name}`);
  fs.rmdir(path);
}

/** @param {string} path @param {string} name */
function remove(path, name) {
  if (!confirm(`Delete ${name} for good?`)) return;
  erase(path);
  // A save's note and history lie beside it.
  for (const folder of [".notes", ".history"]) {
    const beside = path.replace(/[^/]*$/, (file) => `${folder}/${file}`);
    if (fs.analyzePath(beside).exists) fs.unlink(beside);
  }
  whileRunning(() => ask("refresh"));
}

/** @param {string} path @param {string} name @returns {Promise<string>} */
async function check(path, name) {
  byId("report").replaceChildren(element("p", {}, `Checking ${name}…`));
  await new Promise((resolve) => setTimeout(resolve, 50));
  byId("report").replaceChildren();
  const { tick, hash } = ask({ check: path });
  return `${name} agrees with its recording, and ends at tick ${tick} with hash ${hash}.`;
}

export function listFiles() {
  const sections = FOLDERS.flatMap(({ folder, title, parts }) => {
    const sizes = new Map();
    for (const [path, stat] of walk(fs, `${HOME}/${folder}`).filter(([path]) => !path.includes("/."))) {
      const name = path.split("/").slice(3, 3 + parts).join("/");
      sizes.set(name, (sizes.get(name) ?? 0) + stat.size);
    }
    const rows = [...sizes.keys()].sort().map((name) => {
      const button = (text, act) => {
        const onclick = () => (byId("report").replaceChildren(), report(() => act(`${HOME}/${folder}/${name}`, name)));
        return element("button", { onclick, ariaLabel: `${text} ${name}` }, text);
      };
      return element(
        "div",
        { className: "file" },
        element("span", { className: "name" }, name),
        element("span", { className: "dim" }, size(sizes.get(name))),
        ...(folder === "replays" ? [button("Check", check)] : []),
        button("Download", download),
        button("Delete", remove),
      );
    });
    return rows.length > 0 ? [element("h3", {}, title), ...rows] : [];
  });
  byId("shelves").replaceChildren(...(sections.length > 0 ? sections : [element("h3", {}, "Nothing is here yet.")]));
}

function open() {
  byId("report").replaceChildren();
  listFiles();
  if (!byId("files").open) byId("files").showModal();
  whileRunning(() => ask({ covered: true }));
}

/** @param {File} file @returns {Promise<string>} */
async function addUpload(file) {
  if (file.size > LARGEST_UPLOAD) throw new Error(`${file.name} is larger than the limit of ${LARGEST_UPLOAD >> 20} MiB.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} cannot be read. If it is a mod's folder, zip it first.`);
  });
  const path = `/upload/${file.name}`;
  write(fs, path, new Uint8Array(bytes));
  try {
    return ask({ admit: { home: HOME, file: path } });
  } finally {
    fs.unlink(path);
  }
}

/** @param {File[]} files */
async function upload(files) {
  if (files.length === 0) return;
  open();
  for (const file of files) await report(() => addUpload(file));
}

/** Listing, deleting and downloading single files go on working if the engine stops. @param {object} fileSystem */
export function offerFiles(fileSystem) {
  fs = fileSystem;
  Object.assign(byId("open-files"), { disabled: false, onclick: open });
  byId("files").onclose = () => (canvas.focus(), whileRunning(() => ask({ covered: false })));
  byId("choose").onclick = () => byId("upload").click();
  byId("upload").onchange = ({ target }) => upload([...target.files]).then(() => (target.value = ""));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => (event.preventDefault(), upload([...event.dataTransfer.files])));
}
