// Runs pgref in Pyodide, off the main thread. The first message starts it; each later one is a
// request for pgref.referee.bridge.
const SITE = new URL("..", location).href;
const RUNTIME = `${SITE}referee/runtime/`;
const TYPES = { mjs: "text/javascript", wasm: "application/wasm" };
// The share of the progress bar that downloading takes. Starting Python takes the rest.
const DOWNLOAD = 0.7;

const report = (progress) => postMessage({ progress });

async function download(response, onBytes) {
  const chunks = [];
  const reader = response.body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    onBytes(part.value.length);
  }
  return chunks;
}

// On a first visit no service worker is in charge yet, so the runtime is cached from here.
async function obtain({ name, version, size }, cache, onBytes) {
  const key = `${RUNTIME}${name}?${version}`;
  const kept = await cache?.match(key, { ignoreVary: true });
  const response = kept ?? (await fetch(key));
  const file = new Blob(await download(response, onBytes), { type: TYPES[name.split(".").pop()] });
  if (!response.ok || file.size !== size) {
    await cache?.delete(key);
    throw new Error(`${name} did not arrive whole`);
  }
  // A full disk costs the offline copy, not this visit.
  if (!kept) await cache?.put(key, new Response(file)).catch(() => {});
  return [name, file];
}

async function obtainAll(files) {
  const cache = await self.caches?.open(`pgref ${SITE}`).catch(() => undefined);
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  const onBytes = (count) => report((DOWNLOAD * (received += count)) / total);
  return new Map(await Promise.all(files.map((file) => obtain(file, cache, onBytes))));
}

async function startPython(files) {
  // Pyodide would wait for ever on a module that this browser cannot compile.
  if (!WebAssembly.validate(await files.get("pyodide.asm.wasm").arrayBuffer())) {
    throw new Error("unsupported");
  }
  // It asks for its files by address, and they are all here already.
  self.fetch = async (address) => new Response(files.get(String(address).split("/").pop()));
  const load = (name) => import(URL.createObjectURL(files.get(name)));
  const { loadPyodide } = await load("pyodide.mjs");
  const createPyodideModule = (await load("pyodide.asm.mjs")).default;
  return loadPyodide({ indexURL: RUNTIME, createPyodideModule });
}

async function start({ settings, language }) {
  const files = await obtainAll(settings.files);
  const python = await startPython(files);
  report(0.85);
  for (const [name, file] of files) {
    if (name.endsWith(".whl") || name === "pgref.zip") {
      python.unpackArchive(await file.arrayBuffer(), "zip");
    }
  }
  report(0.9);
  return python.pyimport("pgref.referee.bridge").start(JSON.stringify(settings.club), language);
}

let referee;
onmessage = async ({ data }) => {
  try {
    if (referee) return postMessage({ reply: referee.reply(data) });
    referee = await start(data);
    postMessage({ reply: "null" });
  } catch (error) {
    postMessage({ failure: String(error.message) });
  }
};
