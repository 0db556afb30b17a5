// Starts PyScript, showing progress, and says so plainly if that fails.

import { showPlaceholder } from "./placeholder.js";
import { skipIndexedDB, undoPatches } from "./startup_patches.js";
import { loadPyodide, runtime } from "./python.js";
import { makeSnapshotInBackground } from "./snapshot.js";

const page = window.redspots;
const { body } = document;

function cause(error) {
  if (error instanceof RangeError || /out of memory|allocat/i.test(error)) return "failed.memory";
  // Only whole files get this far: python.js reports a cut or damaged one as a failed download.
  const unknown = [SyntaxError, ReferenceError, WebAssembly.CompileError, WebAssembly.LinkError];
  const unparsed = unknown.some((kind) => error instanceof kind) && !/JSON/.test(error);
  return unparsed ? "failed.old" : "failed.start";
}

async function couldNotStart(error) {
  if (body.dataset.python || body.dataset.phase === "failed") return;
  console.error(error);
  // About one start in 300 loses a request to the service worker, and the next start is sound.
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  if (page.controlled() && !reloaded && cause(error) === "failed.start") return location.reload();
  page.fail(cause(error));
  page.keepOffline(); // the cure may be a mended copy, or a newer release
  if (await page.outdated()) page.fail("failed.outdated");
}

async function start() {
  page.scriptsArrived();
  if (typeof WebAssembly !== "object") {
    await page.translated;
    return page.fail("failed.wasm");
  }
  const waiting = new AbortController();
  showPlaceholder(waiting.signal);
  addEventListener("unhandledrejection", ({ reason }) => couldNotStart(reason), waiting);
  addEventListener("redspots:ready", async () => {
    waiting.abort();
    body.dataset.patched = undoPatches().join(" ");
    if (!(await page.keepOffline())) return;
    if (body.dataset.started === "cold") await makeSnapshotInBackground(runtime);
    body.dataset.snapshot = "ready";
  });
  skipIndexedDB();

  loadPyodide().catch(couldNotStart);
  const { config, hooks } = await page.during("download", import(new URL("core.js", runtime)));
  if (!config.py?.interpreter) throw new Error("pyscript.toml could not be read");
  hooks.worker.onBeforeRunAsync.clear(); // it would need `eval`, which our policy forbids
  addEventListener("py:done", () => couldNotStart("Python ended without starting the game"));
}

if (!document.getElementById("unbuilt")) start().catch(couldNotStart);
