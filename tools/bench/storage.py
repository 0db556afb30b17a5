"""Start-up and saving with 10,000 finished games behind a player, against 10."""

from random import Random
from statistics import median
from time import perf_counter

from game.formats.links import read_link
from game.match.daily import Moment
from game.match.match import Match
from game.storage.profile import Profile
from game.storage.store import Store

LINK = read_link("game=ten-solo")
random = Random(1)


class Memory(dict[str, str]):
    def set(self, key: str, text: str) -> None:
        self[key] = text

    def remove(self, key: str) -> None:
        self.pop(key, None)


def arrive(storage: Memory) -> Profile:
    return Profile(Store(storage, print), lambda: Moment(int(perf_counter() * 1e6), 0), random)


def play(match: Match) -> None:
    match.play(match.view(0).hand[0])


def history(games: int) -> Memory:
    storage, points = Memory(), 0
    profile = arrive(storage)
    for _ in range(games):
        match = profile.open(LINK)
        while not match.over:
            play(match)
        profile.keep(match)
        points += match.scores[0]
    total = profile.totals().total(LINK.game.name)
    assert (total.played, total.points) == (games, points)
    print(f"{games:,} games: totals exact, {sum(map(len, storage.values())):,} characters stored")
    return storage


def one_visit(storage: Memory) -> dict[str, float]:
    began = perf_counter()
    profile = arrive(Memory(storage))
    profile.games.waiting(), profile.totals(), profile.diary()
    match = profile.open(LINK)
    times = {"start-up and a new game": perf_counter() - began, "saving a whole game": 0.0}
    while not match.over:
        play(match)
        began = perf_counter()
        profile.keep(match)
        times["saving a whole game"] += perf_counter() - began
    return times


def main() -> None:
    few, many = history(10), history(10_000)
    visits = [(one_visit(few), one_visit(many)) for _ in range(300)]
    for name in visits[0][0]:
        short, long = (1000 * median(visit[side][name] for visit in visits) for side in (0, 1))
        print(f"{name}: {short:.2f} ms, then {long:.2f} ms: {long / short:.2f} times")


if __name__ == "__main__":
    main()
