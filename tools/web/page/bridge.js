// The page's side of src/page.rs: messages to and from the engine, its WebSockets and its downloads.

const [OPENED, MESSAGE, CLOSED] = [0, 1, 2];
const [REQUESTS, FONTS] = [0, 1];

/** What waits for the engine, by channel. @type {Map<number, Uint8Array[]>} */
const inboxes = new Map([[REQUESTS, []], [FONTS, []]]);
/** @type {Map<number, WebSocket>} */
const sockets = new Map();
/** @type {Map<number, AbortController>} */
const downloads = new Map();
let lastChannel = FONTS;
let answer;

/** What to do with each kind of message that the engine sends. @type {Record<string, (value: any) => void>} */
export const listeners = { answer: (value) => (answer = value) };

/** @param {number} at @param {number} length @returns {Uint8Array} */
export const memory = (at, length) => new Uint8Array(wasm_memory.buffer, at >>> 0, length);
/** @param {number} at @param {number} length @returns {string} */
export const text = (at, length) => new TextDecoder().decode(memory(at, length));
const encode = (string) => new TextEncoder().encode(string);

/** Asks something of the engine, between frames. It throws what the engine refuses with.
 * @param {object | string} request @returns {any} */
export function ask(request) {
  inboxes.get(REQUESTS).push(encode(JSON.stringify(request)));
  wasm_exports.answer_page();
  if ("Err" in answer) throw new Error(answer.Err);
  return answer.Ok;
}

/** Answers the engine's message `letters`. @param {Uint8Array} font */
export const giveFont = (font) => void inboxes.get(FONTS).push(font);

/** @returns {boolean} */
export const isConnected = () => sockets.size > 0;

/** @returns {[number, (kind: number, bytes?: Uint8Array) => void]} A channel, and the way to post to it. */
function openChannel() {
  const [channel, inbox] = [++lastChannel, []];
  inboxes.set(channel, inbox);
  const post = (kind, bytes = []) => {
    const marked = new Uint8Array(bytes.length + 1);
    marked.set(bytes);
    marked[bytes.length] = kind;
    inbox.push(marked);
  };
  return [channel, post];
}

/** @param {string} address @returns {number} */
function openDownload(address) {
  const [[channel, post], stop] = [openChannel(), new AbortController()];
  downloads.set(channel, stop);
  const unreachable = () => Promise.reject(new Error("the server is down, or does not let other sites read its files (CORS)"));
  const receive = async () => {
    const response = await fetch(address, { cache: "no-cache", credentials: "omit", signal: stop.signal }).catch(unreachable);
    if (!response.ok) throw new Error(`the server refused, with status ${response.status}`);
    const written = response.body.pipeTo(new WritableStream({ write: (chunk) => post(MESSAGE, chunk) }));
    await written.catch(() => Promise.reject(new Error("it was cut short")));
  };
  receive().then(() => post(CLOSED), (error) => post(CLOSED, encode(error.message)));
  return channel;
}

/** @param {string} address @returns {number} */
function openSocket(address) {
  const [channel, post] = openChannel();
  try {
    const socket = Object.assign(new WebSocket(address), {
      binaryType: "arraybuffer",
      onopen: () => post(OPENED),
      onmessage: ({ data }) => post(MESSAGE, typeof data === "string" ? encode(data) : new Uint8Array(data)),
      onclose: () => post(CLOSED, encode(`the connection to ${address} was closed`)),
    });
    sockets.set(channel, socket);
  } catch (error) {
    post(CLOSED, encode(error.message));
  }
  return channel;
}

export const imports = {
  page_tell(at, length) {
    for (const [kind, value] of Object.entries(JSON.parse(text(at, length)))) listeners[kind](value);
  },
  page_waiting: (channel) => inboxes.get(channel)?.[0]?.length ?? 0,
  page_take(channel, at) {
    const bytes = inboxes.get(channel).shift();
    memory(at, bytes.length).set(bytes);
  },
  socket_open: (at, length) => openSocket(text(at, length)),
  download_open: (at, length) => openDownload(text(at, length)),
  socket_send(channel, at, length) {
    const socket = sockets.get(channel);
    if (socket?.readyState === WebSocket.OPEN) socket.send(memory(at, length).slice());
  },
  socket_close(channel) {
    sockets.get(channel)?.close();
    sockets.delete(channel);
    downloads.get(channel)?.abort();
    downloads.delete(channel);
    inboxes.delete(channel);
  },
};
