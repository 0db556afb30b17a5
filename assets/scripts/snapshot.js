// A copy of Python's memory just after its imports, made on the device to start later visits from.
// It is kept in its release's own cache, under its release's address, and is deleted with them.

import { useDownloads } from "./startup_patches.js";

const APP = new URL("..", import.meta.url);
const ADDRESS = new URL("snapshot", APP);
const CACHE = `redspots ${new URL("..", APP)} ${APP.pathname.split("/").at(-2)}`;

// Detects damage only. The browser's own digests take several times as long.
export function checksum(words) {
  let sum = words.length;
  for (let place = 0; place < words.length; place++) sum = Math.imul((sum << 13) | (sum >>> 19), 0x9e3779b1) ^ words[place];
  return String(sum);
}

// Most of the memory is zeros, so only the other pages are kept, each after its offset.
// The last is kept too, since Pyodide takes its memory's size from the snapshot's.
const PAGE = 1 << 14;

function pack(memory) {
  const places = [];
  for (let at = 0; at < memory.length; at += PAGE) {
    if (at + PAGE >= memory.length || memory.subarray(at, at + PAGE).some(Boolean)) places.push(at);
  }
  const packed = new Int32Array(places.length * (1 + PAGE));
  places.forEach((at, page) => {
    packed[page * (1 + PAGE)] = at;
    packed.set(memory.subarray(at, at + PAGE), page * (1 + PAGE) + 1);
  });
  return packed;
}

function unpack(packed) {
  const memory = new Int32Array(packed.at(-1 - PAGE) + PAGE);
  for (let at = 0; at < packed.length; at += 1 + PAGE) memory.set(packed.subarray(at + 1, at + 1 + PAGE), packed[at]);
  return memory;
}

// Pyodide calls C functions in another way on iOS, which it knows by these. Memory made for one way
// traps in the other, and a worker has no `maxTouchPoints`, so it is given the page's.
function device() {
  const { userAgent, platform, maxTouchPoints } = navigator;
  return { userAgent, platform, maxTouchPoints };
}

function deviceKind() {
  const { userAgent, platform, maxTouchPoints } = device();
  return [/iPad|iPhone|iPod/.test(userAgent), platform, maxTouchPoints > 1].join();
}

// Nothing, if it is missing, damaged, or from another kind of device.
export async function loadSnapshot() {
  try {
    const response = await caches.match(ADDRESS, { cacheName: CACHE });
    if (response.headers.get("device") !== deviceKind()) return;
    const packed = new Int32Array(await response.arrayBuffer());
    if (checksum(packed) === response.headers.get("checksum")) return unpack(packed).buffer;
  } catch {
    return;
  }
}

export function makeSnapshotInBackground(runtime) {
  const worker = new Worker(import.meta.url, { type: "module" });
  worker.postMessage({ runtime: runtime.href, page: device() });
  return new Promise((made) => (worker.onmessage = made));
}

async function makeSnapshot({ runtime, page }) {
  for (const [name, value] of Object.entries(page)) Object.defineProperty(navigator, name, { value });
  const { loadPyodide } = await import(`${runtime}pyodide.js`);
  const unpacked = async (url) => (await caches.match(`${url}.xz`, { cacheName: CACHE })).blob();
  const [wasm, library] = [`${runtime}pyodide.asm.wasm`, `${runtime}stdlib.zip`];
  useDownloads(new Map([[wasm, await unpacked(wasm)], [library, await unpacked(library)]]));
  await import(`${runtime}pyodide.asm.js`);
  const python = await loadPyodide({
    indexURL: runtime,
    stdLibURL: library,
    jsglobals: { document: {}, redspots: {}, window: {} }, // restored by name, as the real ones
    _makeSnapshot: true,
  });
  python.FS.writeFile("game.zip", new Uint8Array(await (await unpacked(new URL("game.zip", APP))).arrayBuffer()));
  python.runPython("import sys; sys.path.append('game.zip'); import game.ui.preload");
  const packed = pack(new Int32Array(python.makeMemorySnapshot().buffer));
  const headers = { checksum: checksum(packed), device: deviceKind() };
  if (await caches.has(CACHE)) await (await caches.open(CACHE)).put(ADDRESS, new Response(packed, { headers }));
  postMessage("made");
}

if (!globalThis.document) self.onmessage = ({ data }) => makeSnapshot(data).catch(console.warn).finally(close);
