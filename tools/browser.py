"""A browser and a file server, as the tests, the benchmarks and the pictures all need them."""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from game.site.serve import Handler

HEADLESS_SHELL = "chromium-headless-shell"
HAND = "[data-zone=hand] [data-card]"
TABLE = "[data-zone=table] [data-card]"
SNAPSHOT_MADE = """async () => {
  while (!document.body.dataset.snapshot) await new Promise((again) => setTimeout(again, 100));
}"""
# Expert's solved positions are left out: they are dropped whenever they reach their limit.
# The solver is replaced, not emptied, since par may still be using it.
COUNT_OBJECTS = """
import gc
from game.players.expert.ten import solo
solo._solver = solo.Solver(solo.PRICES)
gc.collect()
len(gc.get_objects()) + gc.get_freeze_count()
"""


def chromium_options() -> dict[str, Any]:
    """The system's Chromium if there is one, else Playwright's own."""
    found = os.environ.get("CHROMIUM") or shutil.which("chromium")
    # Without a real GPU, emulating one is slower than going without.
    return {
        "args": ["--disable-gpu"],
        **({"executable_path": found} if found else {"channel": "chromium"}),
    }


def quick_chromium_options(whole: bool = False, long_visit: bool = False) -> dict[str, Any]:
    """For tests, which start Python many times. Each start then costs less than half the CPU.

    The headless shell has no windows to draw, and only a `long_visit` repays optimising any of the
    WebAssembly. Preferences and forced dark colours need the `whole` browser.
    """
    options = chromium_options()
    if not (whole or os.environ.get("CHROMIUM")) and (shell := shutil.which(HEADLESS_SHELL)):
        options |= {"executable_path": shell, "channel": None}
    if not long_visit:
        options["args"].append("--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering")
    return options


@contextmanager
def hosted(folder: Path, handler: type[Handler] = Handler, port: int = 0) -> Iterator[str]:
    """Serve a folder on this machine, giving its address."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def wait_for(page: Page, *phases: str) -> str:
    """Wait until the page is in one of these phases, by default a person's turn or the end."""
    wanted = (
        "phases => phases.includes(document.body?.dataset.phase) && document.body.dataset.phase"
    )
    found = page.wait_for_function(
        wanted, arg=list(phases or ("yours", "over")), timeout=45_000, polling=25
    )
    return str(found.json_value())


def holdings(page: Page) -> dict[str, int]:
    """What the page keeps once both languages have collected their garbage."""
    devtools = page.context.new_cdp_session(page)
    objects = page.evaluate("code => redspots.python.runPython(code)", COUNT_OBJECTS)
    devtools.send("HeapProfiler.collectGarbage")
    return {
        "JavaScript heap": devtools.send("Runtime.getHeapUsage")["usedSize"],
        "WebAssembly memory": page.evaluate("redspots.python._module.HEAP8.length"),
        "Python objects": objects,
        "proxies": page.evaluate("redspots.python._module._hiwire_num_refs()"),
        "nodes": devtools.send("Memory.getDOMCounters")["nodes"],
    }
