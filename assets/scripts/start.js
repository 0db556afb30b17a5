// Starts PyScript, showing progress, and says so plainly if that fails.

import { standIn } from "./meanwhile.js";
import { loadSnapshot, makeSnapshotInBackground } from "./snapshot.js";

const page = window.redspots;
const { body, documentElement: html } = document;
const byId = (id) => document.getElementById(id);
const runtime = new URL(`${html.dataset.runtime}/`, page.ROOT);

page.fail = (key, link = "") => {
  body.dataset.phase = "failed";
  html.dataset.screen = "menu";
  byId("failure-text").dataset.t = key;
  if (page.words) byId("failure-text").textContent = page.words[key];
  Object.assign(byId("failure-link"), { value: link, hidden: !link });
};

function couldNotStart(error) {
  if (body.dataset.python || body.dataset.phase === "failed") return;
  console.error(error);
  page.fail("failed.start");
}

let received = 0;
async function download(url, type) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const count = (chunk, out) => {
    received += chunk.length;
    byId("progress").value = (0.9 * received) / html.dataset.download;
    out.enqueue(chunk);
  };
  const counted = response.body.pipeThrough(new TransformStream({ transform: count }));
  return new Response(counted, { headers: { "content-type": type } });
}

// PyScript opens IndexedDB for a package cache that we don't use, and hangs if site data is blocked.
function withoutIndexedDB() {
  const succeed = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(window, "indexedDB", { value: { open: () => succeed(database) } });
}

async function start() {
  byId("retry").onclick = () => location.reload();
  if (typeof WebAssembly !== "object") {
    page.keepOffline();
    await page.translated;
    return page.fail("failed.wasm");
  }
  const waiting = new AbortController();
  standIn(waiting.signal);
  addEventListener("unhandledrejection", ({ reason }) => couldNotStart(reason), waiting);
  page.ready = async () => {
    waiting.abort();
    html.classList.remove("restored");
    body.dataset.python = "ready";
    page.files.clear();
    // Only now, so as not to slow the start, and so that the browser's cache has the big files.
    if (!(await page.keepOffline())) return;
    if (body.dataset.started === "cold") await makeSnapshotInBackground(runtime);
    body.dataset.snapshot = "ready";
  };
  withoutIndexedDB();

  // The big files start at once, and python.js hands them to Pyodide.
  const bytes = async (url) => (await download(url, "application/zip")).blob();
  page.runtime = runtime;
  page.wasm = WebAssembly.compileStreaming(download(new URL("pyodide.asm.wasm", runtime), "application/wasm"));
  page.files = new Map([new URL("stdlib.zip", runtime), new URL("game.zip", page.APP)].map((url) => [url.href, bytes(url)]));
  page.snapshot = loadSnapshot();
  page.pyodide = Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(new URL(name, runtime))));

  const { config, hooks } = await import(new URL("core.js", runtime));
  if (!config.py?.interpreter) throw new Error("pyscript.toml could not be read");
  hooks.worker.onBeforeRunAsync.clear(); // it would need `eval`, which our policy forbids
  hooks.main.onReady.add(() => page.translated);
  addEventListener("py:done", () => couldNotStart("Python ended without starting the game"));
}

if (!byId("unbuilt")) start().catch(couldNotStart);
