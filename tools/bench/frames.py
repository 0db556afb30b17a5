"""While playing: tap to first movement, the longest task, Expert's time, and memory."""

import sys
import tempfile
from itertools import pairwise
from pathlib import Path
from statistics import quantiles
from typing import Any

from playwright.sync_api import CDPSession, Page, sync_playwright

from game.site.build import build

from ..browser import HAND, SNAPSHOT_MADE, chromium_options, hosted, wait_for

TABLES = ("ten-solo", "ten&players=human,expert", "jiezhugan&players=expert,human")
THINKERS = (
    "ten-solo&players=expert",
    "ten&players=expert,expert",
    "jiezhugan&players=expert,expert",
    "jiezhugan&players=expert,expert,expert",
)

WATCH = """() => {
  Object.assign(window, { taps: [], tasks: [], moves: [] });
  new PerformanceObserver((seen) => tasks.push(...seen.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });
  addEventListener("click", ({ timeStamp, target }) => {
    const card = target.closest("[data-card]");
    const frame = () => card.getAnimations().some((one) => !one.transitionProperty)
      ? taps.push(performance.now() - timeStamp) : requestAnimationFrame(frame);
    if (card) requestAnimationFrame(frame);
  }, true);
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    if (key.includes(":game:")) moves.push(performance.now());
    setItem.call(this, key, text);
  };
}"""
FIRST_CARD = f"""async () => {{
  await Promise.allSettled(document.getAnimations().map((one) => one.finished));
  await new Promise((rested) => setTimeout(rested, 300)); // as a person takes a moment
  const {{ x, y }} = document.querySelector("{HAND}").getBoundingClientRect();
  return [x, y];
}}"""
PLAY_GAMES = f"""async (games) => {{
  const {{ dataset }} = document.body;
  while (games) {{
    if (dataset.phase === "yours") document.querySelector("{HAND}").click();
    else if (dataset.phase === "over" && games--)
      document.querySelector("[data-action=new]").click();
    await scheduler.postTask(() => {{}});
  }}
}}"""


def p95(samples: list[float]) -> float:
    return quantiles(samples, n=20, method="inclusive")[-1]


def drain(page: Page, name: str) -> Any:
    return page.evaluate(f"{name}.splice(0)")


def play(page: Page, url: str, turns: int) -> None:
    page.goto(url)
    while wait_for(page) == "yours" and turns:
        x, y = page.evaluate(FIRST_CARD)
        page.mouse.click(x + 12, y + 12)
        turns -= 1


def smoothness(page: Page, devtools: CDPSession, host: str) -> None:
    for deal, (slowdown, tables, turns) in enumerate(((1, TABLES, 10), (4, TABLES[:1], 12))):
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        for table in tables:
            play(page, f"{host}#/play?game={table}&deal={deal}&speed=fast", turns)
        taps, tasks = drain(page, "taps"), drain(page, "tasks")
        print(f"CPU slowed {slowdown}x: tap to movement {p95(taps):.0f} ms (p95 of {len(taps)});")
        print(f"  tasks over 50 ms: {len(tasks)}, the longest {max(tasks, default=0):.0f} ms")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def thinking(page: Page, host: str) -> None:
    for table in THINKERS:
        times = []
        for deal in (11,) if "jiezhugan" in table else (11, 12):
            drain(page, "moves")
            page.goto(f"{host}#/play?game={table}&deal={deal}&speed=instant")
            wait_for(page, "over")
            moves = drain(page, "moves")
            times += [later - earlier for earlier, later in pairwise(moves)]
        print(f"{table}: a move takes {p95(times):.0f} ms (p95), {max(times):.0f} ms at most")


def memory(page: Page, devtools: CDPSession, host: str) -> None:
    page.goto(f"{host}#/play?game=ten&players=human,hard&speed=instant")
    readings = []
    for games in (50, 450):
        page.evaluate(PLAY_GAMES, games)
        wait_for(page, "yours")
        page.evaluate("python.runPython('import gc; gc.collect()')")
        devtools.send("HeapProfiler.collectGarbage")
        readings.append(
            {
                "JavaScript heap": devtools.send("Runtime.getHeapUsage")["usedSize"],
                "WebAssembly memory": page.evaluate("python._module.HEAP8.length"),
                "Python objects": page.evaluate("python.runPython('len(gc.get_objects())')"),
                "proxies": page.evaluate("python._module._hiwire_num_refs()"),
                "nodes": devtools.send("Memory.getDOMCounters")["nodes"],
            }
        )
    for name, before in readings[0].items():
        after = readings[1][name]
        print(f"{name}: {before:,} after 50 games, {after:,} after 500: {after / before:.2f}")


def main(parts: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build(Path(scratch))
        browser = playwright.chromium.launch(**chromium_options())
        page = browser.new_page(viewport={"width": 390, "height": 664})
        devtools = page.context.new_cdp_session(page)
        with hosted(Path(scratch)) as host:
            page.goto(host)
            page.evaluate(SNAPSHOT_MADE)
            page.reload()
            page.wait_for_selector("body[data-python]")
            page.evaluate("void (window.python = redspots.python)")
            page.evaluate(WATCH)
            if "smoothness" in parts:
                smoothness(page, devtools, host)
            if "thinking" in parts:
                thinking(page, host)
            if "memory" in parts:
                memory(page, devtools, host)


if __name__ == "__main__":
    main(sys.argv[1:] or ["smoothness", "thinking", "memory"])
