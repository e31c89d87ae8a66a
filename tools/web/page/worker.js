// The service worker. The network always comes first, so a new site is seen at once; with none, it gives what offline.js kept,
// or a page of the book that has been read.

addEventListener("install", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  const [address, book] = [request.url.split(/[?#]/)[0].replace(/index\.html$/, ""), `${registration.scope}book/`];
  const cacheName = address.startsWith(book) ? book : registration.scope;
  const keep = (response) => {
    const copy = cacheName === book && response.status === 200 && response.clone();
    // With no room, the page is only not kept.
    if (copy) event.waitUntil(caches.open(book).then((cache) => cache.put(address, copy)).catch(() => {}));
    return response;
  };
  const kept = async (error) => (await caches.match(address, { cacheName, ignoreVary: true })) ?? Promise.reject(error);
  event.respondWith(fetch(request).then(keep, kept));
});
