// The service worker. The network always comes first, so a new site is seen at once; with none, it gives what offline.js kept.

addEventListener("install", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  const kept = async (error) => {
    const address = request.url.split("?")[0].replace(/index\.html$/, "");
    return (await caches.match(address, { cacheName: registration.scope, ignoreVary: true })) ?? Promise.reject(error);
  };
  event.respondWith(fetch(request).catch(kept));
});
