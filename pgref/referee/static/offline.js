// On every page: register the service worker that keeps the site for offline use.
if ("serviceWorker" in navigator && location.protocol.startsWith("http")) {
  const script = new URL("../service-worker.js", document.currentScript.src);
  // Where a browser refuses, as in some private windows, the site still works online.
  addEventListener("load", () => navigator.serviceWorker.register(script).catch(() => {}));
  // A worker becomes active only once it holds every page.
  navigator.serviceWorker.ready.then(() => (document.documentElement.dataset.offline = "ready"));
}
