"""Starting and saving with many games or results kept, against with few."""

from random import Random
from statistics import median
from time import perf_counter, time

from playwright.sync_api import sync_playwright

from game.controller.new_matches import deal_table
from game.controller.positions import open_any_deal, setup_of
from game.formats.links import read_link
from game.match.match import Match
from game.match.table_setup import Setup
from game.modes import read_mode
from game.results.log import Log
from game.results.moment import Moment
from game.seats import seated
from game.storage.profile import Profile
from game.storage.recovery import prepare
from game.storage.saving import save
from game.storage.store import Store
from tools.bench.visit import later_visit
from tools.browser import wait_for
from tools.memory_storage import MemoryStorage, MemoryTabStorage

LINK = read_link("game=ten-solo")
ROUNDS = 21
STOPWATCH = """new MutationObserver(() => {
  if (document.body?.dataset.phase === "yours") window.yours ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] });"""
FILL = "stored => { localStorage.clear(); Object.assign(localStorage, stored); }"
random = Random(1)


def arrive(storage: MemoryStorage) -> Profile:
    store = Store(storage, MemoryTabStorage(), print)
    profile = Profile(store, lambda: Moment(int(time() * 1000), 0), random, read_mode)
    prepare(profile)
    return profile


def play(match: Match) -> None:
    match.play(next(iter(match.progress.view(0).moves)))


def history(kept: int, results: int) -> MemoryStorage:
    """That many games are kept unfinished and as many finished. The other results are made up."""
    storage = MemoryStorage()
    profile = arrive(storage)
    for moves in [12] * kept + [24] * kept:
        match = deal_table(profile, Setup(LINK.game, seated(["human"])))
        for _ in range(moves):
            play(match)
        save(profile, match)
    model = profile.log.read().results[0]._replace(par=230)
    ids = (f"{random.getrandbits(56):014x}" for _ in range(results - kept))
    profile.log.merge(Log(tuple(model._replace(id=id) for id in ids)))
    assert profile.total(LINK.game.name).played == results
    size = sum(len(key + text) for key, text in storage.items())
    print(f"{results:,} results, {kept} + {kept} games kept: {size:,} characters")
    return storage


def in_python(storage: MemoryStorage) -> dict[str, float]:
    began = perf_counter()
    profile = arrive(MemoryStorage(storage))
    match = open_any_deal(profile, LINK, setup_of(profile, LINK))
    times = {"CPython, reading and dealing": perf_counter() - began}
    saving = 0.0
    while not match.over:
        play(match)
        began = perf_counter()
        save(profile, match)
        saving += perf_counter() - began
    return times | {"CPython, saving a whole game": saving}


def in_chromium(histories: list[MemoryStorage]) -> list[list[dict[str, float]]]:
    with sync_playwright() as playwright, later_visit(playwright) as (page, host):
        page.add_init_script(STOPWATCH)

        def start(storage: MemoryStorage) -> dict[str, float]:
            page.goto(host + "rules/ten.html")
            page.evaluate(FILL, storage)
            page.goto(host + "#/play?game=ten-solo")
            wait_for(page, "yours")
            return {"Chromium, until a card can be played": page.evaluate("yours") / 1000}

        return [list(map(start, histories)) for _ in range(ROUNDS)]


def main() -> None:
    histories = [history(10, 20), history(100, 100), history(10, 20_000)]
    for rounds in (in_chromium(histories), [list(map(in_python, histories)) for _ in range(300)]):
        for name in rounds[0][0]:
            times = [
                1000 * median(figures[name] for figures in side)
                for side in zip(*rounds, strict=True)
            ]
            print(f"{name}: " + ", ".join(f"{ms:.2f} ms ({ms / times[0]:.2f})" for ms in times))


if __name__ == "__main__":
    main()
