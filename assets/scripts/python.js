// The interpreter that pyscript.toml names. start.js imports it first, so that Pyodide is already
// starting while PyScript loads.

import { gunzip, skipPyScriptPackage, useCompiled, useDownloads } from "./startup_patches.js";
import { loadSnapshot } from "./snapshot.js";

const page = window.redspots;
const { body, documentElement: html } = document;
export const runtime = new URL(`${html.dataset.runtime}/`, page.ROOT);
const inRuntime = (name) => new URL(name, runtime).href;

let received = 0;
async function download(url, type) {
  const sizes = JSON.parse(html.dataset.sizes);
  const response = await fetch(url);
  const served = response.headers.get("content-type") ?? "";
  if (!response.ok || served.startsWith("text/")) throw new Error(`${url}: ${response.status} ${served}`);
  // Left as it is when it comes from our own store, so that the browser can cache its compiled code.
  if (navigator.serviceWorker?.controller && served === type) return response;
  const total = Object.values(sizes).reduce((a, b) => a + b);
  const bar = document.getElementById("progress");
  let size = 0;
  const count = (chunk, out) => {
    size += chunk.length;
    received += chunk.length;
    const done = (0.9 * received) / total;
    if (done - bar.value > 0.02) bar.value = done; // each change costs a frame
    page.progressed();
    out.enqueue(chunk);
  };
  const checkSize = () => {
    if (size !== sizes[url.split("/").pop()]) throw new Error(`${url} was cut short`);
  };
  const counted = response.body.pipeThrough(new TransformStream({ transform: count, flush: checkSize }));
  return new Response(counted, { headers: { "content-type": type } });
}

async function start() {
  const wasm = WebAssembly.compileStreaming(download(inRuntime("pyodide.asm.wasm"), "application/wasm"));
  const zips = [inRuntime("stdlib.zipz"), new URL("game.zipz", page.APP).href];
  const downloads = Promise.all([
    wasm,
    loadSnapshot(),
    import(inRuntime("pyodide.js")),
    import(inRuntime("pyodide.asm.js")), // Pyodide finds this by the global that it sets.
    ...zips.map(async (url) => gunzip(await download(url, "application/octet-stream"))),
  ]);
  const [module, memory, pyodide, , ...blobs] = await page.during("download", downloads);

  const files = new Map(zips.map((url, place) => [url, blobs[place]]));
  files.set(inRuntime("pyodide.asm.wasm"), new Blob());
  useDownloads(files);
  // Pyodide only warns if the browser refuses to instantiate it, and then waits for ever.
  const refused = new Promise((_, refuse) => useCompiled(module, refuse));

  const options = { indexURL: runtime.href, stdLibURL: zips[0], stderr: console.error };
  const load = (from) =>
    page.during("python", Promise.race([refused, pyodide.loadPyodide({ ...options, _loadSnapshot: from })]));
  let python = memory && (await load(memory).catch(console.warn));
  body.dataset.started = python ? "warm" : "cold";
  python ??= await load();
  delete python._api.config._loadSnapshot; // 20 MB that would otherwise stay
  // We never suspend a call, and Chrome can crash when Pyodide switches stacks (pyodide/pyodide#5702).
  python._module.jspiSupported = false;
  python._api.on_fatal = () => page.fail("failed.died"); // No Python runs after that.
  skipPyScriptPackage(python);
  page.python = python; // for benchmarks and debugging
  return python;
}

let started;
export function loadPyodide() {
  started ??= start();
  return started;
}
