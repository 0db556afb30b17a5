"""Plays levels against each other on mirrored deals, and reports with error margins."""

import signal
import sys
from collections.abc import Callable, Iterator
from functools import partial
from multiprocessing import Pool
from statistics import fmean, stdev
from typing import NamedTuple

from game.cli.opponents.first_expert import first_expert
from game.cli.opponents.sampler import sampler
from game.cli.opponents.six_plies import six_plies
from game.players.levels import suggest
from game.rules.cards import DECK, shuffled
from game.rules.game import Game
from game.rules.moves import Move
from game.rules.view import View

Chooser = Callable[[Game, View, object], Move]
Result = tuple[float, int]  # the share of a win, and the score

OTHER_OPPONENTS = {"six-plies": six_plies, "first-expert": first_expert, "sampler": sampler}


class Pairing(NamedTuple):
    game: str
    seats: int | None
    against: str
    deals: int
    rules: tuple[str, ...] = ()


# docs/expert.md quotes some of these.
STANDARD = (
    Pairing("ten-solo", 1, "hard", 3000),
    Pairing("ten", 2, "hard", 1000),
    Pairing("ten", 2, "hard", 1000, ("aces-1", "red-fives-10", "peek")),
    Pairing("ten", 2, "first-expert", 1000),
    Pairing("ten", 2, "sampler", 200),
    Pairing("ten", 3, "hard", 800),
    Pairing("ten", 4, "hard", 800),
    Pairing("jiezhugan", 2, "hard", 100),
    Pairing("jiezhugan", 2, "six-plies", 60),
    Pairing("jiezhugan", 3, "hard", 25),
    Pairing("jiezhugan", 4, "hard", 25),
    Pairing("jiezhugan", 5, "hard", 25),
)


class Contest(NamedTuple):
    game: Game
    challenger: Chooser
    others: Chooser
    seed: int = 0

    def play(self, deal: int, seat: int | None) -> Result:
        """Return one game's result for the challenger in a seat, or with None for seat 0."""
        game = self.game
        state = game.deal(shuffled(deal)).state
        while (turn := state.turn) is not None:
            choose = self.challenger if turn == seat else self.others
            state = game.play(state, choose(game, game.view(state, turn), (self.seed, deal))).state
        scores = game.scores(state)
        winners = game.winners(scores)
        won = (seat or 0) in winners
        return (1 if len(winners) == 1 else 0.5) if won else 0, scores[seat or 0]

    def mirrored(self, deal: int) -> list[Result]:
        """Return a deal's results.

        The challenger takes each seat in turn. Alone, both sides play the one seat.
        """
        seats = [*range(self.game.seats)] if self.game.seats > 1 else [0, None]
        return [self.play(deal, seat) for seat in seats]


def chooser(name: str) -> Chooser:
    return OTHER_OPPONENTS.get(name) or partial(suggest, name)


def _with_progress(results: Iterator[list[Result]], total: int) -> Iterator[list[Result]]:
    drawn = -1
    for done, result in enumerate(results, 1):
        if (filled := 30 * done // total) != drawn:
            drawn = filled
            print(f"\r[{'#' * filled:<30}] {done}/{total}", end="", file=sys.stderr, flush=True)
        yield result
    print(f"\r{'':<50}\r", end="", file=sys.stderr)


def _mean(samples: list[float], form: str = ".1f", scale: int = 1) -> str:
    """Return a mean, in words.

    With its 95% margin. The games of one deal aren't independent, so a sample is a deal.
    """
    margin = 1.96 * stdev(samples) / len(samples) ** 0.5
    return f"{scale * fmean(samples):{form}} ± {scale * margin:.1f}"


def report(contest: Contest, deals: int, jobs: int | None = None) -> str:
    first = 1 + contest.seed * 10**7
    # Ctrl+C reaches every worker too. Only this process should answer it.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        played = pool.imap(contest.mirrored, range(first, first + deals), max(1, deals // 100))
        results = list(_with_progress(played, deals))
    game = contest.game
    if game.seats == 1:
        lead = _mean([ours[1] - theirs[1] for ours, theirs in results], "+.1f")
        return f"mean score {_mean([ours[1] for ours, _ in results])}, {lead} on the same deals"
    wins = _mean([fmean(won for won, _ in deal) for deal in results], scale=100)
    seats = (_mean([deal[seat][0] for deal in results], scale=100) for seat in range(game.seats))
    text = f"wins {wins}% (by seat: {', '.join(seats)})"
    if "target" in game.goals():
        par = game.worth(DECK) / game.seats
        over = [fmean(score for _, score in deal) - par for deal in results]
        text += f", {_mean(over, '+.1f')} points over par"
    return text
