"""Measures the points that each level drops, and how well a run of games tells them apart.

With `greedy`, it measures instead the ranks that plain greedy play earns at the usual table.
"""

import sys
from collections import Counter
from itertools import pairwise
from multiprocessing import Pool
from random import Random
from statistics import fmean, stdev

from game.cli.arena import chooser
from game.formats.record import numbered
from game.match.progress import Progress
from game.players import coach
from game.results.rank import GAMES_TO_EARN, Grade, rank_of
from game.rules.ten import Ten, TenSolo

GAMES = {"easy": 400, "medium": 400, "hard": 400, "sampler": 40, "expert": 40}
GREEDY_GAMES = 200
RUN = 20
RUNS = 10_000


def dropped(player: str, seats: int, deal: int, seat: int, against: str) -> float:
    game = TenSolo(1) if seats == 1 else Ten(seats)
    progress = Progress.of(numbered(game, deal))
    while (turn := progress.turn()) is not None:
        choose = chooser(player if turn == seat else against)
        progress = progress.after(choose(game, progress.view(turn), deal))
    return coach.points_dropped(coach.judge_moves(game, progress.turns_of(seat)))


def in_order(worse: list[float], better: list[float]) -> float:
    """Return how often a run drawn from the better player's games drops less."""
    random = Random(0)
    runs = ((random.choices(worse, k=RUN), random.choices(better, k=RUN)) for _ in range(RUNS))
    return sum(sum(ahead) < sum(behind) for behind, ahead in runs) / RUNS


def greedy_ranks() -> None:
    """Hard is the greedy player. Here it sits first, against Medium, as most people do."""
    random = Random(0)
    with Pool() as pool:
        for seats in (1, *Ten.seat_counts):
            deals = [("hard", seats, deal, 0, "medium") for deal in range(GREEDY_GAMES)]
            grades = [Grade(0, seats, points) for points in pool.starmap(dropped, deals)]
            runs = (random.choices(grades, k=GAMES_TO_EARN) for _ in range(RUNS))
            earned = Counter(rank_of(run).name for run in runs)
            shares = (f"{name} {times / RUNS:.0%}" for name, times in earned.most_common())
            print(f"{seats} seats: {', '.join(shares)}", flush=True)


def compare_levels() -> None:
    """Each player takes each seat in turn, against Hard."""
    with Pool() as pool:
        for seats in (1, *Ten.seat_counts):
            players = [player for player in GAMES if seats > 1 or player != "sampler"]
            games = {
                player: pool.starmap(
                    dropped, [(player, seats, n, n % seats, "hard") for n in range(GAMES[player])]
                )
                for player in players
            }
            means = (
                f"{player} {fmean(games[player]):.1f} ± {stdev(games[player]):.1f}"
                for player in players
            )
            pairs = dict.fromkeys([*pairwise(players), ("hard", "expert")])
            orders = (f"{b} over {a} {in_order(games[a], games[b]):.1%}" for a, b in pairs)
            print(f"{seats} seats: {', '.join(means)}; {', '.join(orders)}", flush=True)


if __name__ == "__main__":
    if sys.argv[1:] == ["greedy"]:
        greedy_ranks()
    else:
        compare_levels()
