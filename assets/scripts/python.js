// The interpreter that pyscript.toml names. start.js imports it first, so that Pyodide is already
// starting while PyScript loads.

import { skipPyScriptPackage, useCompiled, useDownloads } from "./startup_patches.js";
import { loadSnapshot } from "./snapshot.js";

const page = window.redspots;
const { body, documentElement: html } = document;
export const runtime = new URL(`${html.dataset.runtime}/`, page.ROOT);
const inRuntime = (name) => new URL(name, runtime).href;

let received = 0;
function count(chunk, out) {
  received += chunk.length;
  const bar = document.getElementById("progress");
  const done = (0.9 * received) / Number(html.dataset.download);
  if (done - bar.value > 0.02) bar.value = done; // each change costs a frame
  page.progressed();
  out.enqueue(chunk);
}

// Gives what an .xz holds, unpacking it as it arrives. Only its end shows that it is sound.
async function download(url, type) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  // Our own store has it unpacked. Left as it is, it lets the browser cache its compiled code.
  if (response.headers.has("stored-hash")) return response;
  await import(inRuntime("xz.js"));
  const { XzReadableStream } = globalThis["xz-decompress"];
  const counted = response.body.pipeThrough(new TransformStream({ transform: count }));
  const whole = await new Response(new XzReadableStream(counted)).blob();
  return new Response(whole, { headers: { "content-type": type } });
}

async function start() {
  // Files are unpacked one at a time, so the small ones go first.
  const zips = [inRuntime("stdlib.zip.xz"), new URL("game.zip.xz", page.APP).href];
  const downloads = Promise.all([
    Promise.all(zips.map(async (url) => (await download(url, "application/zip")).blob())),
    WebAssembly.compileStreaming(download(inRuntime("pyodide.asm.wasm.xz"), "application/wasm")),
    loadSnapshot(),
    import(inRuntime("pyodide.js")),
    import(inRuntime("pyodide.asm.js")), // Pyodide finds this by the global that it sets.
  ]);
  const [blobs, module, memory, pyodide] = await page.during("download", downloads);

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
