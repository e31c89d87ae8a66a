// What the page itself shows. Whatever comes from a mod, a file or a server is only ever set as text.

/** @param {string} id @returns {HTMLElement} */
export const byId = (id) => document.getElementById(id);

/** @param {string} tag @param {object} properties @param {...(Node | string)} children @returns {HTMLElement} */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {number} bytes @returns {string} */
export const size = (bytes) => (bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`);

/** @type {Map<string, HTMLElement>} */
const notices = new Map();

/** Shows a message over the game, in place of the last on that topic. With no text it takes that away.
 * @param {string} topic @param {string} [text] */
export function notify(topic, text) {
  notices.get(topic)?.remove();
  if (!text) return;
  const onclick = () => (notify(topic), canvas.focus());
  notices.set(topic, element("div", {}, element("p", {}, text), element("button", { onclick }, "Dismiss")));
  byId("notices").append(notices.get(topic));
}

/** @param {number} done @param {number} total */
export function showProgress(done, total) {
  if (!byId("again").hidden) return;
  Object.assign(byId("progress"), { max: total, value: done });
  byId("cover-text").textContent = done < total ? `Loading ${size(done)} of ${size(total)}…` : "Starting…";
}

/** Covers the game with the reason that it cannot go on. @param {string} text */
export function showFailure(text) {
  byId("cover").hidden = byId("again").hidden = false;
  byId("progress").hidden = true;
  Object.assign(byId("cover-text"), { textContent: text, className: "bad" });
}

/** @param {string | null} link */
export function showInvitation(link) {
  byId("invitation").hidden = !link;
  byId("link").value = link ?? "";
}

let copied = null;

/** Unlike `navigator.clipboard`, this also works on a plain http:// server at home. @param {string} text */
export function copy(text) {
  copied = text;
  document.execCommand("copy");
  copied = null;
}

document.addEventListener("copy", (event) => {
  if (copied === null) return;
  event.clipboardData.setData("text/plain", copied);
  event.preventDefault();
});

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

byId("again").onclick = () => location.reload();
byId("copy-link").onclick = () => (copy(byId("link").value), canvas.focus());
byId("full-screen").onclick = () => (toggleFullScreen(), canvas.focus());
byId("full-screen").hidden = !document.fullscreenEnabled;
