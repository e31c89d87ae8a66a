// A mod's name is in its code too: in what it requires, and in full names such as "heist:coin".

/** @typedef {import("./examples.js").Example} Example */

/** The example as it would be if it had been written under another name. Its files are then binary strings.
 * @param {Example} example @param {string} name @returns {Example} */
export function renamed(example, name) {
  const asPrefix = String.raw`(?<=["=]|^-- )${example.name}(?=[.:/]\w)(?!\.(json|png|glsl)")`;
  const alone = String.raw`(?<=("name": *|patch\.(game|camera|theme) )")${example.name}(?=")`;
  const own = new RegExp(`${asPrefix}|${alone}`, "gm");
  const files = Object.entries(example.files).map(([path, contents]) => [
    path.replace(`/${example.name}.ftl`, `/${name}.ftl`),
    /\.(lua|json)$/.test(path) ? atob(contents).replace(own, name) : atob(contents),
  ]);
  const [game, settings] = [example.game === example.name ? name : example.game, example.settings.map((text) => text.replace(own, name))];
  return { name, game, settings, files: Object.fromEntries(files) };
}
