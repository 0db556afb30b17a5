// The interpreter that pyscript.toml names. start.js imports it first, so that Pyodide is already
// starting while PyScript loads.

import { skipPyScriptPackage, useDownloads } from "./patches.js";
import { loadSnapshot } from "./snapshot.js";

const page = window.redspots;
const { body, documentElement: html } = document;
export const runtime = new URL(`${html.dataset.runtime}/`, page.ROOT);
const inRuntime = (name) => new URL(name, runtime).href;

let received = 0;
async function download(url, type) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  // Left as it is when it comes from our own store, so that the browser can cache its compiled code.
  if (navigator.serviceWorker?.controller && response.headers.get("content-type") === type) return response;
  const count = (chunk, out) => {
    received += chunk.length;
    document.getElementById("progress").value = (0.9 * received) / html.dataset.download;
    out.enqueue(chunk);
  };
  const counted = response.body.pipeThrough(new TransformStream({ transform: count }));
  return new Response(counted, { headers: { "content-type": type } });
}

async function start() {
  const wasm = WebAssembly.compileStreaming(download(inRuntime("pyodide.asm.wasm"), "application/wasm"));
  const zips = [inRuntime("stdlib.zip"), new URL("game.zip", page.APP).href];
  const [module, memory, pyodide, emscripten, ...blobs] = await Promise.all([
    wasm,
    loadSnapshot(),
    import(inRuntime("pyodide.js")),
    import(inRuntime("pyodide.asm.js")),
    ...zips.map(async (url) => (await download(url, "application/zip")).blob()),
  ]);

  const files = new Map(zips.map((url, place) => [url, blobs[place]]));
  useDownloads(files.set(inRuntime("pyodide.asm.wasm"), new Blob()), module);

  const load = (from) =>
    pyodide.loadPyodide({
      indexURL: runtime.href,
      stdLibURL: zips[0],
      createPyodideModule: emscripten.default,
      stderr: console.error,
      _loadSnapshot: from,
    });
  let python = memory && (await load(memory).catch(console.warn));
  body.dataset.started = python ? "warm" : "cold";
  python ??= await load();
  delete python._api.config._loadSnapshot; // 20 MB that would otherwise stay
  skipPyScriptPackage(python);
  page.python = python; // for benchmarks and debugging
  return python;
}

let started;
export function loadPyodide() {
  started ??= start();
  return started;
}
