// Starts PyScript, showing progress, and says so plainly if that fails.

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

// Until Python listens, the front page works alone and remembers the last thing asked of it.
function standIn({ signal }) {
  const show = () => {
    if (body.dataset.phase === "failed") return;
    html.dataset.screen = /^#\/?[^/]/.test(location.hash) ? "game" : "menu";
    body.dataset.phase = html.dataset.screen === "menu" && !page.asked ? "menu" : "loading";
  };
  const ask = (node) => {
    page.asked = node;
    show();
  };
  addEventListener("click", ({ target }) => ask(target.closest("[data-action]")), { signal });
  addEventListener("hashchange", () => ask(null), { signal });
  addEventListener("unhandledrejection", ({ reason }) => couldNotStart(reason), { signal });
  show();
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
  standIn(waiting);
  page.ready = () => {
    waiting.abort();
    body.dataset.python = "ready";
  };
  withoutIndexedDB();

  // The big files start at once, and python.js hands them to Pyodide.
  const bytes = async (url) => (await download(url, "application/zip")).blob();
  page.runtime = runtime;
  page.wasm = WebAssembly.compileStreaming(download(new URL("pyodide.asm.wasm", runtime), "application/wasm"));
  page.files = new Map([new URL("stdlib.zip", runtime), new URL("game.zip", page.APP)].map((url) => [url.href, bytes(url)]));
  // Only now, so that the service worker finds these in the browser's cache.
  Promise.all([page.wasm, ...page.files.values()]).then(page.keepOffline, couldNotStart);

  const { config, hooks } = await import(new URL("core.js", runtime));
  if (!config.py?.interpreter) throw new Error("pyscript.toml could not be read");
  hooks.worker.onBeforeRunAsync.clear(); // it would need `eval`, which our policy forbids
  hooks.main.onReady.add(() => page.translated);
  addEventListener("py:done", () => couldNotStart("Python ended without starting the game"));
}

if (!byId("unbuilt")) start().catch(couldNotStart);
