// A copy of Python's memory just after its imports, made on the device to start later visits from.
// It is kept in its release's own cache, under its release's address, and goes when they go.

const APP = new URL("..", import.meta.url);
const ADDRESS = new URL("snapshot", APP);
const CACHE = `redspots ${new URL("..", APP)} ${APP.pathname.split("/").at(-2)}`;

const checksum = async (bytes) => new Uint32Array(await crypto.subtle.digest("SHA-1", bytes)).join();

// Nothing, if it is missing or damaged.
export async function loadSnapshot() {
  try {
    const response = await caches.match(ADDRESS, { cacheName: CACHE });
    const memory = await response.arrayBuffer();
    if ((await checksum(memory)) === response.headers.get("checksum")) return memory;
  } catch {
    return;
  }
}

export function makeSnapshotInBackground(runtime) {
  const worker = new Worker(import.meta.url, { type: "module" });
  worker.postMessage(runtime.href);
  return new Promise((made) => (worker.onmessage = made));
}

async function makeSnapshot(runtime) {
  const { loadPyodide } = await import(`${runtime}pyodide.js`);
  const python = await loadPyodide({
    indexURL: runtime,
    stdLibURL: `${runtime}stdlib.zip`,
    createPyodideModule: (await import(`${runtime}pyodide.asm.js`)).default,
    jsglobals: { document: {}, redspots: {}, window: {} }, // restored by name, as the real ones
    _makeSnapshot: true,
  });
  python.FS.writeFile("game.zip", new Uint8Array(await (await fetch(new URL("game.zip", APP))).arrayBuffer()));
  python.runPython("import sys; sys.path.append('game.zip'); import game.warm");
  const memory = python.makeMemorySnapshot();
  const used = memory.subarray(0, memory.findLastIndex(Boolean) + 1); // new memory is zero already
  const headers = { checksum: await checksum(used) };
  if (await caches.has(CACHE)) await (await caches.open(CACHE)).put(ADDRESS, new Response(used, { headers }));
  postMessage("made");
}

if (!globalThis.document) onmessage = ({ data }) => makeSnapshot(data).catch(console.warn).finally(close);
