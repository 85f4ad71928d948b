// Starts Pyodide with pgref in it, afresh or from a snapshot. Snapshots are a private part of
// Pyodide, so this file belongs to the version that publishing/runtime.py pins.
const HOME = "/pgref";

function filesIn(FS, folder) {
  return FS.readdir(folder)
    .filter((name) => name !== "." && name !== "..")
    .map((name) => `${folder}/${name}`)
    .flatMap((path) => (FS.isDir(FS.stat(path).mode) ? filesIn(FS, path) : [[path, FS.readFile(path)]]));
}

async function boot(blobs, extension, memory) {
  // Pyodide asks for its files by address, and they are all here already.
  const nameOf = (address) => (address.endsWith(extension) ? "extension.wasm" : address.split("/").pop());
  self.fetch = async (address) => new Response(blobs.get(nameOf(String(address))));
  const load = (name) => import(URL.createObjectURL(blobs.get(name)));
  const [{ loadPyodide }, { default: createModule }] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  return loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    _makeSnapshot: true,
    _loadSnapshot: memory,
    async createPyodideModule(settings) {
      // Linked before Python starts, pydantic's extension lies at the same addresses every
      // time, and so a snapshot's pointers into it hold.
      const module = await createModule({ ...settings, dynamicLibraries: [`${HOME}/${extension}`] });
      if (memory) module.growMemory(memory.length);
      return module;
    },
  });
}

export async function startAfresh(blobs, extension) {
  // Pyodide would wait for ever on a module that this browser cannot compile.
  if (!WebAssembly.validate(await blobs.get("pyodide.asm.wasm").arrayBuffer())) throw new Error("unsupported");
  const python = await boot(blobs, extension);
  for (const name of ["libraries.zip", "pgref.zip"]) {
    python.unpackArchive(await blobs.get(name).arrayBuffer(), "zip", { extractDir: HOME });
  }
  python.runPython(`import sys; sys.path.append("${HOME}")`);
  return python;
}

export async function resume(blobs, extension, { memory, files }) {
  const python = await boot(blobs, extension, memory);
  for (const [path, content] of files) {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, content, { canOwn: true });
  }
  return python;
}

// Python's files are kept outside its memory.
export const snapshotOf = (python) => ({ memory: python.makeMemorySnapshot(), files: filesIn(python.FS, HOME) });
