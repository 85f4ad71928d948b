// Keeps the site for offline use. The build puts BUILD above this: each file's path and digest.
// A page is kept under its address and digest, so a new build fetches only what has changed.
// A runtime file has its digest in its name, and downloads.js keeps it in the same cache.
const SITE = new URL(".", location).href;
const CACHE = `pgref checked ${SITE}`;

const filesOf = (digests, keyOf) =>
  Object.entries(digests).map(([path, integrity]) => {
    const address = new URL(path, SITE).href;
    return { address, integrity, key: keyOf(address, integrity) };
  });
const PAGES = filesOf(BUILD.pages, (address, integrity) => `${address}?${encodeURIComponent(integrity)}`);
const RUNTIME = filesOf(BUILD.runtime, (address) => address);
const PAGE_KEYS = new Map(PAGES.map(({ address, key }) => [address, key]));

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith("pgref ") && name.endsWith(` ${SITE}`));
const keysIn = async (name) => (await (await caches.open(name)).keys()).map((request) => request.url);

// While an upload is under way, some files are not yet this build's. Then the fetch fails, the
// last build stays in charge, and the next visit tries again.
async function keep(cache, { key, integrity }) {
  const response = await fetch(key, { cache: "reload", integrity });
  // A browser will not show a page from a response that was redirected.
  await cache.put(key, new Response(await response.blob(), { headers: response.headers }));
}

async function fetchBuild() {
  const kept = new Set((await Promise.all((await ourCaches()).map(keysIn))).flat());
  // Whoever had the referee offline under the last build keeps it under this one.
  const hadReferee = registration.active && [...kept].some((key) => key.startsWith(`${SITE}referee/runtime/`));
  const wanted = [...PAGES, ...(hadReferee ? RUNTIME : [])].filter(({ key }) => !kept.has(key));
  const cache = await caches.open(CACHE);
  await Promise.all(wanted.map((file) => keep(cache, file)));
  await skipWaiting();
}

async function dropOtherBuilds() {
  const cache = await caches.open(CACHE);
  const current = new Set([...PAGES, ...RUNTIME].map(({ key }) => key));
  await Promise.all((await keysIn(CACHE)).filter((key) => !current.has(key)).map((key) => cache.delete(key)));
  await Promise.all((await ourCaches()).filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(fetchBuild()));
addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  // Some hosts serve a page without its ".html".
  const key = ["", "index.html", ".html"].map((end) => PAGE_KEYS.get(origin + pathname + end)).find(Boolean);
  if (key && event.request.method === "GET") {
    const kept = caches.match(key, { cacheName: CACHE, ignoreVary: true });
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  }
});
