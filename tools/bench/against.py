"""Start-up, against other commits: a release, or this one with a trick turned off.

The arguments are how many rounds, and the commits.
"""

import shutil
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright, sync_playwright

from tools.bench.startup import LINK, Host, first_and_later, launch, slow_down, start
from tools.bench.visit import build_commit
from tools.browser import hosted

OURS = "ours"


def one_round(playwright: Playwright, url: str, profile: Path) -> dict[str, float]:
    found = first_and_later(playwright, url, profile)
    for name, slowness in (("at 9 Mbit/s", 1), ("at 9 Mbit/s and a quarter of the CPU", 4)):
        shutil.rmtree(profile)
        context, page = launch(playwright, profile)
        slow_down(page, slowness)
        found[name] = start(page, url)["yours"]
        context.close()
    shutil.rmtree(profile)
    return found


def main(rounds: str, *commits: str) -> None:
    samples = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch, "site")
        build_commit(site / OURS)
        for commit in commits:
            build_commit(site / commit, commit)
        Host.compress(site)
        with hosted(site, Host) as host:
            for name in [OURS, *commits] * int(rounds):
                found = one_round(playwright, f"{host}{name}/{LINK}", Path(scratch, "profile"))
                for measure, value in found.items():
                    samples[name, measure].append(value)
    for (name, measure), values in samples.items():
        if name != OURS:
            ours = median(samples[OURS, measure])
            theirs = median(values)
            print(f"{measure}, against {name}: {ours:.0f} / {theirs:.0f} = {ours / theirs:.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
