// Fetches the engine and the games, and starts them as site.json and the address ask.

import * as bridge from "./bridge.js";
import { addExample, fetchExample } from "./examples.js";
import { download as offerDownload, listFiles, offerFiles } from "./files.js";
import * as frames from "./frames.js";
import { followInput } from "./input.js";
import { fontWith } from "./letters.js";
import { keepForOffline } from "./offline.js";
import { lastSave, notePlace } from "./place.js";
import { copy, notify, showInvitation, showProgress, toggleFullScreen } from "./screen.js";
import * as sound from "./sound.js";
import { HOME, Storage, write } from "./storage.js";
import { followTouch } from "./touch.js";
import { placeCaret } from "./typing.js";

const query = new URLSearchParams(location.search);
const page = new URL(".", location).href;
let lastComplaint = "";

/** @param {string} path @returns {Promise<Response>} */
async function get(path) {
  const response = await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status} ${response.statusText}`);
  return response;
}

/** @param {Record<string, number>} sizes @returns {Promise<Map<string, Blob>>} */
async function download(sizes) {
  let done = 0;
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const transform = (chunk, onward) => (showProgress((done += chunk.length), total), onward.enqueue(chunk));
  const files = Object.entries(sizes).map(async ([path, size]) => {
    const blob = await new Response((await get(path)).body.pipeThrough(new TransformStream({ transform }))).blob();
    if (blob.size !== size) throw new Error(`${path} has ${blob.size} bytes, and should have ${size}`);
    return [path, blob];
  });
  return new Map(await Promise.all(files));
}

/** @param {Map<string, Blob>} files @param {string} path @param {string} type @returns {Response} */
function takePacked(files, path, type) {
  const unpacked = new window["xz-decompress"].XzReadableStream(files.get(path).stream());
  files.delete(path);
  return new Response(unpacked, { headers: { "Content-Type": type } });
}

/** Cuts mods.bin into its zips. @param {Map<string, Blob>} files @param {[string, number][]} lengths */
async function takeBundle(files, lengths) {
  const all = await takePacked(files, "mods.bin", "application/octet-stream").blob();
  let at = 0;
  for (const [name, length] of lengths) files.set(`mods/${name}.zip`, all.slice(at, (at += length)));
}

/** What `Launch` in src/launch.rs reads. @param {{game?: string, mods?: string[], examples?: string[], index?: string, book?: string}} site @returns {object} */
function launch(site) {
  const own = query.has("game") || query.has("edit");
  return {
    page,
    game: query.get("game") ?? query.get("edit") ?? site.game,
    mods: own ? query.getAll("mod") : site.mods,
    edit: query.has("edit"),
    shared: site.game && [site.game, site.mods],
    own_address: own,
    save: lastSave(),
    examples: site.examples ?? [],
    has_book: Boolean(site.book),
    indexes: [query.get("index"), site.index].filter((path) => path && URL.canParse(path, page)).map((path) => new URL(path, page).href),
    install: query.get("install"),
    seed: query.get("seed"),
    settings: query.getAll("set"),
    link: query.has("room") ? `${page}?${[...query].map((pair) => pair.join("=")).join("&")}` : null,
    name: query.get("name"),
    token: history.state?.token,
  };
}

/** What a launch has instead, for the book's Try it. @param {import("./examples.js").Example} example @returns {object} */
function trial({ name, game, settings }) {
  return { game, mods: [name], edit: true, settings, beside: [query.get("file") ?? "mod.json", Number(query.get("line")) >>> 0] };
}

/** @param {string} address */
function openBook(address) {
  if (!open(address)) notify("book", `The browser did not let the manual open. Allow this site's pop-ups, or go to ${address}`);
}

/** Makes the address bar a link to the room. The token is kept with this tab alone, so that a reload gets its seat back.
 * @param {{link: string, token: string} | null} place */
function enter(place) {
  showInvitation(place?.link);
  history.replaceState({ token: place?.token }, "", place?.link ?? page);
}

async function start() {
  // The first request decides. Multisampling reads beside a tile, which opens seams where the screen's scale is not whole.
  if (!canvas.getContext("webgl", { antialias: false })) {
    return frames.stop("Moonkeep needs WebGL, and this browser has none. Turn on graphics acceleration in its settings, or try another browser.");
  }
  let site, storage, files, module;
  try {
    site = await (await get("site.json")).json();
    [storage, files] = await Promise.all([Storage.open(), download(site.files)]);
    module = await WebAssembly.compileStreaming(takePacked(files, "engine.bin", "application/wasm"));
    if (site.bundle) await takeBundle(files, site.bundle);
  } catch (error) {
    return frames.stop(`Moonkeep could not be loaded. Check your connection, and try again.\n\n${error.message}`);
  }
  const refuse = (error) => notify("book", `This example could not be opened: ${error.message}.`);
  const example = query.has("try") && (await fetchExample(query.get("try")).catch(refuse));
  document.title = site.title ?? document.title;
  const mods = await Promise.all([...files].map(async ([path, blob]) => [path, new Uint8Array(await blob.arrayBuffer())]));

  Object.assign(bridge.listeners, {
    problem: (text) => notify("engine", text),
    failure: frames.stop,
    place: enter,
    screen: notePlace,
    caret: placeCaret,
    letters: ([letters, language]) => bridge.giveFont(fontWith(letters, language)),
    download: offerDownload,
    manual: (address) => openBook(new URL(site.book + address, page).href),
  });
  register_plugins(plugins);
  const ours = {
    ...bridge.imports,
    ...frames.imports,
    ...sound.imports,
    sapp_set_clipboard: (at, length) => copy(bridge.text(at, length)),
    sapp_set_fullscreen: toggleFullScreen,
    run_animation_loop() {
      followInput();
      followTouch();
      // Otherwise a browser that is short of room may clear the saves. Firefox asks, so it waits for a first click.
      addEventListener("pointerup", () => navigator.storage?.persist?.(), { once: true });
      // With no room or no network, the copy that there is stays.
      keepForOffline(page, Object.keys(site.files)).catch(() => {});
      storage.onchange = (paths) => {
        listFiles();
        if (paths.some((path) => path.startsWith(`${HOME}/mods/`))) frames.whileRunning(() => bridge.ask("refresh"));
      };
      frames.runFrames(Number(query.get("probe")));
    },
  };
  const commandLine = [];
  await createEngine({
    arguments: commandLine,
    printErr: (line) => (console.warn(line), (lastComplaint = `${lastComplaint}\n${line}`.slice(-600))),
    preRun({ FS, ENV }) {
      ENV.MOONKEEP_HOME = HOME;
      for (const [path, bytes] of mods) write(FS, `/site/${path}`, bytes);
      storage.mount(FS);
      commandLine.push(JSON.stringify({ ...launch(site), ...(example && trial(addExample(FS, example))) }));
      // The editor's file chooser starts in the current folder.
      FS.mkdirTree(`${HOME}/uploads`);
      FS.chdir(`${HOME}/uploads`);
      offerFiles(FS);
      if (!query.has("probe")) return;
      ENV.MOONKEEP_PROBE = "/probe.json";
      window.probe = { fs: FS, ask: bridge.ask };
    },
    instantiateWasm(imports, receive) {
      Object.assign(imports.env, importObject.env, ours);
      WebAssembly.instantiate(module, imports).then((instance) => {
        [wasm_exports, wasm_memory] = [instance.exports, instance.exports.memory];
        receive(instance, module);
      });
    },
  });
}

/** @param {any} error */
const crash = (error) =>
  frames.stop(`Moonkeep has stopped on an error of its own. Your files are kept, under Files.\n\n${error?.message ?? error}${lastComplaint}`);
addEventListener("error", (event) => crash(event.error ?? event.message));
start().catch(crash);
