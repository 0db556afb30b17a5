"""Start-up and saving with 10,000 finished games behind a player, against 10."""

from random import Random
from statistics import median
from time import perf_counter

from game.play.daily import Moment
from game.play.link import read_link
from game.play.parlour import Parlour
from game.play.sitting import Sitting
from game.play.store import Store

LINK = read_link("game=ten-solo")
random = Random(1)


class Memory(dict[str, str]):
    def set(self, key: str, text: str) -> None:
        self[key] = text

    def remove(self, key: str) -> None:
        self.pop(key, None)


def arrive(storage: Memory) -> Parlour:
    return Parlour(Store(storage, print), lambda: Moment(int(perf_counter() * 1e6), 0), random)


def play(sitting: Sitting) -> None:
    sitting.play(sitting.view(0).hand[0])


def history(games: int) -> Memory:
    storage, points = Memory(), 0
    parlour = arrive(storage)
    for _ in range(games):
        sitting = parlour.open(LINK)
        while not sitting.over:
            play(sitting)
        parlour.keep(sitting)
        points += sitting.scores[0]
    total = parlour.ledger().total(LINK.game.name)
    assert (total.played, total.points) == (games, points)
    print(f"{games:,} games: totals exact, {sum(map(len, storage.values())):,} characters stored")
    return storage


def one_visit(storage: Memory) -> dict[str, float]:
    began = perf_counter()
    parlour = arrive(Memory(storage))
    parlour.shelf.waiting(), parlour.ledger(), parlour.diary()
    sitting = parlour.open(LINK)
    times = {"start-up and a new game": perf_counter() - began, "saving a whole game": 0.0}
    while not sitting.over:
        play(sitting)
        began = perf_counter()
        parlour.keep(sitting)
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
