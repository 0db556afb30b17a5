"""While playing: tap to first movement, long tasks, and Expert's time.

Given a commit, it takes turns with that commit's build, and compares the two.
"""

import sys
from contextlib import ExitStack
from itertools import pairwise
from statistics import quantiles
from typing import Any

from playwright.sync_api import Page, sync_playwright

from tools.bench.visit import later_visit
from tools.browser import HAND, wait_for

TABLES = (
    "ten-solo",
    "ten&players=human,expert",
    "jiezhugan&players=expert,human",
    "train&rules=turns-20",
)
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
  // From the finger's release until the page has drawn a frame in which the card is under way.
  addEventListener("pointerup", ({ timeStamp, target }) => {
    const card = target.closest("[data-card]");
    const played = "[data-held], [data-zone=table] *";
    const moving = () => card.matches(played) && card.getAnimations().length;
    const drawn = () => taps.push(performance.now() - timeStamp);
    const frame = () => moving()
      ? scheduler.postTask(drawn, { priority: "user-blocking" }) : requestAnimationFrame(frame);
    if (card) requestAnimationFrame(frame);
  }, true);
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    if (key.includes(":match:")) moves.push(performance.now());
    setItem.call(this, key, text);
  };
}"""
FIRST_CARD = f"""async () => {{
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  await new Promise((rested) => setTimeout(rested, 300)); // as a person takes a moment
  const {{ x, y }} = document.querySelector("{HAND}").getBoundingClientRect();
  return [x, y];
}}"""


def p95(samples: list[float]) -> float:
    return quantiles(samples, n=20, method="inclusive")[-1]


def drain(page: Page, name: str) -> Any:
    return page.evaluate(f"{name}.splice(0)")


def tap(page: Page) -> None:
    x, y = page.evaluate(FIRST_CARD)
    page.touchscreen.tap(x + 18, y + 24)


def play(page: Page, turns: int) -> None:
    """Take a hint and undo a move, play to the end or for so many turns, and deal again."""
    wait_for(page, "yours")
    if page.is_visible("#hint"):
        page.click("#hint")
        page.wait_for_selector("[data-hinted]")
    tap(page)
    wait_for(page, "yours")
    page.click("[data-action=undo]")
    while wait_for(page) == "yours" and turns:
        tap(page)
        turns -= 1
    page.wait_for_timeout(1500)  # a look at the result
    page.click("[data-action=new]")
    wait_for(page, "yours")


def smoothness(visits: dict[str, tuple[Page, str]]) -> None:
    for deal, (slowdown, turns, rounds) in enumerate(((1, 12, 1), (4, 8, 1))):
        for number, table in enumerate(TABLES * rounds):
            for page, host in visits.values():
                devtools = page.context.new_cdp_session(page)
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
                page.goto(f"{host}#/play?game={table}&deal={10 * deal + number}&speed=fast")
                play(page, turns)
                devtools.detach()  # This ends the slowing.
        delays = []
        for name, (page, _) in visits.items():
            taps = drain(page, "taps")
            tasks = drain(page, "tasks")
            delays.append(p95(taps))
            print(f"{name}, CPU slowed {slowdown}x: tap to movement {delays[-1]:.0f} ms", end=" ")
            print(
                f"(p95 of {len(taps)}); {len(tasks)} tasks over 50 ms, up to {max([0, *tasks]):.0f}"
            )
        if len(delays) > 1:
            print(f"  ratio {delays[0] / delays[1]:.2f}")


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


def main() -> None:
    with sync_playwright() as playwright, ExitStack() as stack:
        visits = {}
        for commit in ("", *sys.argv[1:2]):
            page, _ = visits[commit or "ours"] = stack.enter_context(
                later_visit(playwright, commit)
            )
            page.evaluate(WATCH)
        smoothness(visits)
        thinking(*visits["ours"])


if __name__ == "__main__":
    main()
