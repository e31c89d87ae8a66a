// The book's Try it: an example becomes a mod of the user's, under a name that no work of theirs has.

import { renamed } from "./renaming.js";
import { HOME, walk, write } from "./storage.js";

/** As tools/web/book/try_it.py writes it, with each file in base64.
 * @typedef {{name: string, game: string, settings: string[], files: Record<string, string>}} Example */

/** @param {string} name @returns {Promise<Example>} */
export async function fetchExample(name) {
  const response = await fetch(`book/examples/${encodeURIComponent(name)}.json`);
  if (!response.ok) throw new Error(`the manual has no example "${name}"`);
  return { ...(await response.json()), name };
}

/** @param {string} text @returns {Uint8Array} */
const bytesOf = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

/** What has this name among the mods, as a folder or a zip, or among the editor's unsaved work.
 * @param {object} fs @param {string} name @returns {string[]} */
function filesNamed(fs, name) {
  const all = ["/site/mods", `${HOME}/mods`, `${HOME}/recovery`].flatMap((folder) => walk(fs, folder));
  const named = new RegExp(`/mods/${name}[-./]|/recovery/${name}-.*\\.json$`, "i");
  return all.map(([path]) => path).filter((path) => named.test(path));
}

/** Writes an example among the user's mods. A copy that has not been touched is used again.
 * @param {object} fs @param {Example} example @returns {Example} */
export function addExample(fs, example) {
  for (let count = 1; ; count++) {
    const copy = renamed(example, count === 1 ? example.name : `${example.name}_${count}`);
    const files = new Map(Object.entries(copy.files).map(([path, text]) => [`${HOME}/mods/${copy.name}/${path}`, bytesOf(text)]));
    const there = filesNamed(fs, copy.name);
    if (there.length === 0) for (const [path, bytes] of files) write(fs, path, bytes);
    else if (there.length !== files.size || there.some((path) => String(fs.readFile(path)) !== String(files.get(path)))) continue;
    return copy;
  }
}
