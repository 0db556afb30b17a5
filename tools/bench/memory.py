"""What the page holds after 500 games, against after 50. It takes about ten minutes."""

import subprocess

from playwright.sync_api import Page, sync_playwright

from tools.bench.visit import later_visit
from tools.browser import HAND, holdings, wait_for

TABLES = (
    "ten-solo",
    "ten&players=human,hard",
    "ten&players=human,easy,medium,hard",
    "jiezhugan&players=hard,human,easy",
    "train&rules=turns-20",
)
PLAY_GAMES = f"""async (games) => {{
  const {{ dataset }} = document.body;
  while (games) {{
    if (dataset.phase === "yours") document.querySelector("{HAND}").click();
    else if (dataset.phase === "over" && games--)
      document.querySelector("[data-action=new]").click();
    await scheduler.postTask(() => {{}});
  }}
}}"""


def process_size(page: Page) -> int:
    assert page.context.browser
    page.wait_for_timeout(30_000)  # the browser gives freed memory back once it is idle
    devtools = page.context.browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    ids = ",".join(str(process["id"]) for process in processes if process["type"] == "renderer")
    return max(map(int, subprocess.check_output(["ps", "-o", "rss=", "-p", ids]).split()))


def play(page: Page, host: str, games: int) -> dict[str, int]:
    """Ends on the same deal each time, so that the same cards are showing."""
    for table in TABLES:
        page.goto(f"{host}#/play?game={table}&speed=instant")
        wait_for(page)
        page.evaluate(PLAY_GAMES, games // len(TABLES))
    page.goto(f"{host}#/play?game=ten-solo&deal=1&speed=instant")
    wait_for(page, "yours")
    page.click("#hint")  # Until it has an answer, the solver is still filling its store.
    page.wait_for_selector("[data-hinted]")
    return holdings(page) | {"the tab's process, in KB": process_size(page)}


def main() -> None:
    with sync_playwright() as playwright, later_visit(playwright) as (page, host):
        early = play(page, host, 50)
        late = play(page, host, 450)
    for name, before in early.items():
        after = late[name]
        print(f"{name}: {before:,} after 50 games, {after:,} after 500: {after / before:.2f}")


if __name__ == "__main__":
    main()
