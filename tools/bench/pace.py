"""The wait from a player's tap to their next turn, at normal speed, against the usual opponents."""

from statistics import median

from playwright.sync_api import Page, sync_playwright

from tools.bench.visit import later_visit
from tools.browser import HAND, wait_for

# Each with the deals that are played to the end.
TABLES = {"ten&seats=4": (1, 2), "ten&seats=2": (1,), "ten-solo": (1,)}
TURN = f"""async () => {{
  const card = document.querySelector("{HAND}[data-takes]") ?? document.querySelector("{HAND}");
  const tapped = performance.now();
  card.click();
  while (document.body.dataset.phase === "busy") await new Promise(requestAnimationFrame);
  return (performance.now() - tapped) / 1000;
}}"""


def waits(page: Page, address: str) -> list[float]:
    """Return the seconds after each turn but the last, for a player who captures if they can."""
    page.goto(address)
    seconds = []
    while wait_for(page) == "yours" and page.locator(HAND).count() > 1:
        seconds.append(page.evaluate(TURN))
    return seconds


def main() -> None:
    with sync_playwright() as playwright, later_visit(playwright) as (page, host):
        for table, deals in TABLES.items():
            seconds = []
            for deal in deals:
                seconds += waits(page, f"{host}#/play?game={table}&deal={deal}&speed=normal")
            middle = median(seconds)
            print(f"{table}: median {middle:.1f} s, at most {max(seconds):.1f}, of {len(seconds)}")


if __name__ == "__main__":
    main()
