// A copy of Python's memory just after its imports, made on the device to start later visits from.
// It is kept in its release's own cache, under its release's address, and goes when they go.

const APP = new URL("..", import.meta.url);
const ADDRESS = new URL("snapshot", APP);
const CACHE = `redspots ${new URL("..", APP)} ${APP.pathname.split("/").at(-2)}`;

// Against damage, not malice. The browser's own digests take several times as long.
export function checksum(words) {
  let sum = words.length;
  for (let place = 0; place < words.length; place++) sum = Math.imul((sum << 13) | (sum >>> 19), 0x9e3779b1) ^ words[place];
  return String(sum);
}

// Nothing, if it is missing or damaged.
export async function loadSnapshot() {
  try {
    const response = await caches.match(ADDRESS, { cacheName: CACHE });
    const memory = await response.arrayBuffer();
    if (checksum(new Int32Array(memory)) === response.headers.get("checksum")) return memory;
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
  const memory = new Int32Array(python.makeMemorySnapshot().buffer);
  const used = memory.subarray(0, memory.findLastIndex(Boolean) + 1); // new memory is zero already
  const headers = { checksum: checksum(used) };
  if (await caches.has(CACHE)) await (await caches.open(CACHE)).put(ADDRESS, new Response(used, { headers }));
  postMessage("made");
}

if (!globalThis.document) onmessage = ({ data }) => makeSnapshot(data).catch(console.warn).finally(close);
