// Every change that we make to the browser, PyScript or Pyodide in order to start sooner.
// The game's source plays without them, and all are undone once Python is up.

const undoers = [];
const used = new Set();

function replace(owner, name, value) {
  const before = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  undoers.push(() => (before ? Object.defineProperty(owner, name, before) : delete owner[name]));
}

// Gives the names of those that took effect, for the tests to check after an upgrade.
export function undoPatches() {
  while (undoers.length) undoers.pop()();
  return [...used].sort();
}


// Neither Pyodide nor PyScript can be handed a file that has been downloaded already.
export function useDownloads(blobs) {
  const realFetch = fetch;
  replace(globalThis, "fetch", async (url, ...rest) => {
    const blob = blobs.get(String(url));
    if (!blob) return realFetch(url, ...rest);
    used.add(String(url).split("/").pop());
    return new Response(blob);
  });
}

export function useCompiled(module, onRefusal) {
  replace(WebAssembly, "instantiateStreaming", async (_, imports) => {
    used.add("instantiateStreaming");
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(onRefusal);
    return { module, instance: await instance };
  });
}

// PyScript opens IndexedDB for a package cache that we don't use, and hangs if site data is blocked.
export function skipIndexedDB() {
  const succeed = (result) => {
    used.add("indexedDB");
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  replace(window, "indexedDB", { open: () => succeed(database) });
}

// PyScript would write out its Python package and import it. stdlib.zip has it ready compiled.
export function skipPyScriptPackage(python) {
  const run = python.runPythonAsync;
  replace(python, "runPythonAsync", async (code, ...rest) => {
    if (!code.includes("_path.write_text(")) return run(code, ...rest);
    used.add("package");
  });
}
