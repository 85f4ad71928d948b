// Stands where an earlier build's service worker stood, which would otherwise serve that build
// for ever. It frees that build's files, removes itself and shows the site as it now is.
const SITE = new URL(".", location).href;

async function retire() {
  const ours = (await caches.keys()).filter((name) => name.startsWith("pgref ") && name.endsWith(` ${SITE}`));
  await Promise.all(ours.map((name) => caches.delete(name)));
  indexedDB.deleteDatabase(`pgref ${SITE}`);
  await registration.unregister();
  for (const page of await clients.matchAll({ type: "window" })) page.navigate(page.url);
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(retire()));
