// The runtime's files, from the cache or else the network. A file's name holds its digest, so
// what is kept under a name never goes out of date.
export const SITE = new URL("../..", import.meta.url).href;
const TYPES = { mjs: "text/javascript", wasm: "application/wasm" };

async function download({ path, name, size }, onBytes, options) {
  const response = await fetch(SITE + path, options);
  if (!response.ok) throw new Error("outdated");
  const [chunks, reader] = [[], response.body.getReader()];
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    onBytes((received += part.value.length));
  }
  if (received === size) return new Blob(chunks, { type: TYPES[name.split(".").pop()] });
  if (options) throw new Error("failed");
  // The browser may have kept a copy from the middle of an upload.
  return download({ path, name, size }, onBytes, { cache: "reload" });
}

// Gives the files by name, and whether all of them are now kept for offline use.
export async function obtain(files, onProgress) {
  const cache = await self.caches?.open(`pgref checked ${SITE}`).catch(() => undefined);
  const received = new Map();
  let allKept = Boolean(cache);

  // On a first visit no service worker is in charge yet, so the files are kept from here.
  async function one(file) {
    const kept = await cache?.match(SITE + file.path, { ignoreVary: true });
    received.set(file, kept ? file.size : 0);
    if (kept) return [file.name, new Blob([await kept.blob()], { type: TYPES[file.name.split(".").pop()] })];
    const onBytes = (count) => onProgress([...received.set(file, count).values()].reduce((sum, n) => sum + n));
    onBytes(0);
    const blob = await download(file, onBytes).catch((error) => {
      throw error instanceof TypeError ? new Error("failed") : error;
    });
    // A full disk costs the offline copy, not this visit.
    await cache?.put(SITE + file.path, new Response(blob)).catch(() => (allKept = false));
    return [file.name, blob];
  }

  return { blobs: new Map(await Promise.all(files.map(one))), allKept };
}
