"""While playing: tap to first movement, long tasks, and Expert's time."""

from itertools import pairwise
from statistics import quantiles
from typing import Any

from playwright.sync_api import Page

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
  // From the button's release until the page has drawn a frame in which the card is under way.
  addEventListener("click", ({ timeStamp, target }) => {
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
  await Promise.allSettled(document.getAnimations().map((one) => one.finished));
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
    page.mouse.click(x + 12, y + 12)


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


def smoothness(page: Page, host: str) -> None:
    devtools = page.context.new_cdp_session(page)
    for deal, (slowdown, turns) in enumerate(((1, 26), (4, 10))):
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        for table in TABLES:
            page.goto(f"{host}#/play?game={table}&deal={deal}&speed=fast")
            play(page, turns)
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


def main() -> None:
    with later_visit() as (page, host):
        page.evaluate(WATCH)
        smoothness(page, host)
        thinking(page, host)


if __name__ == "__main__":
    main()
