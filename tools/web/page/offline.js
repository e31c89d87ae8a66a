// Keeps a copy of the site, so that it opens with no network.

/** @param {string} page The address of its folder. @param {string[]} files Those of site.json. */
export async function keepForOffline(page, files) {
  // Browsers allow this only over HTTPS, or from this machine.
  if (!navigator.serviceWorker) return;
  const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
  const own = loaded.filter((address) => address.startsWith(page) && /\.(js|css)$/.test(address));
  const wanted = new Set([page, ...own, ...["site.json", "icon.svg", "app.json", ...files].map((file) => new URL(file, page).href)]);
  await navigator.serviceWorker.register("worker.js");
  const cache = await caches.open(page);
  // All of them or none, so the copy is of one version.
  await cache.addAll([...wanted].map((address) => new Request(address, { cache: "no-cache" })));
  await Promise.all((await cache.keys()).filter(({ url }) => !wanted.has(url)).map((stale) => cache.delete(stale)));
}
