// Starts PyScript, showing progress, and says so plainly if that fails.

import { showPlaceholder } from "./placeholder.js";
import { loadPyodide, runtime } from "./python.js";
import { makeSnapshotInBackground } from "./snapshot.js";

const page = window.redspots;
const { body, documentElement: html } = document;
const byId = (id) => document.getElementById(id);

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
  page.keepOffline(); // a newer release may be the cure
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
  showPlaceholder(waiting.signal);
  addEventListener("unhandledrejection", ({ reason }) => couldNotStart(reason), waiting);
  page.ready = async () => {
    waiting.abort();
    html.classList.remove("restored");
    body.dataset.python = "ready";
    // Storing the site would slow the first deal, so give that time. The big files are cached by then.
    await new Promise((later) => setTimeout(later, 500));
    if (!(await page.keepOffline())) return;
    if (body.dataset.started === "cold") await makeSnapshotInBackground(runtime);
    body.dataset.snapshot = "ready";
  };
  withoutIndexedDB();

  loadPyodide().catch(couldNotStart);
  const { config, hooks } = await import(new URL("core.js", runtime));
  if (!config.py?.interpreter) throw new Error("pyscript.toml could not be read");
  hooks.worker.onBeforeRunAsync.clear(); // it would need `eval`, which our policy forbids
  hooks.main.onReady.add(() => page.translated);
  addEventListener("py:done", () => couldNotStart("Python ended without starting the game"));
}

if (!byId("unbuilt")) start().catch(couldNotStart);
