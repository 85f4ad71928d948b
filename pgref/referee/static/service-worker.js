// Keeps the site for offline use. The build puts BUILD above this: each file's path and hash.
// A file is cached under its address and hash, so a new build fetches only what has changed.
// worker.js keeps the referee's runtime in the same cache, under the same kind of key.
const SITE = new URL(".", location).href;
const CACHE = `pgref ${SITE}`;

const keysOf = (versions) =>
  new Map(
    Object.entries(versions).map(([path, version]) => {
      const address = new URL(path, SITE).href;
      return [address, `${address}?${version}`];
    }),
  );
const PAGES = keysOf(BUILD.pages);
const RUNTIME = keysOf(BUILD.runtime);

async function keep(cache, key) {
  const response = await fetch(key, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${key}: ${response.status}`);
  // A browser will not show a page from a response that was redirected.
  await cache.put(key, new Response(await response.blob(), { headers: response.headers }));
}

async function fetchBuild() {
  const cache = await caches.open(CACHE);
  const kept = (await cache.keys()).map((request) => request.url);
  // Whoever had the referee offline under the last build keeps it under this one.
  const hadReferee =
    registration.active && kept.some((key) => key.startsWith(`${SITE}referee/runtime/`));
  const wanted = [...PAGES.values(), ...(hadReferee ? RUNTIME.values() : [])];
  await Promise.all(wanted.filter((key) => !kept.includes(key)).map((key) => keep(cache, key)));
  await skipWaiting();
}

async function dropOtherBuilds() {
  const cache = await caches.open(CACHE);
  const current = new Set([...PAGES.values(), ...RUNTIME.values()]);
  const stale = (await cache.keys()).filter((request) => !current.has(request.url));
  await Promise.all(stale.map((request) => cache.delete(request)));
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(fetchBuild()));
addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  // Some hosts serve a page without its ".html".
  const key = ["", "index.html", ".html"].map((end) => PAGES.get(origin + pathname + end)).find(Boolean);
  if (key && event.request.method === "GET") {
    const kept = caches.match(key, { cacheName: CACHE, ignoreVary: true });
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  }
});
