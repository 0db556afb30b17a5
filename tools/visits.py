"""Plays every New Year visit as Hard and Expert would, and prints how often each goal is met."""

import sys
from collections import deque
from multiprocessing import Pool

from game.formats.record import numbered
from game.match.match import Match
from game.match.mode import Finish
from game.match.progress import Progress
from game.players.levels import suggest
from game.visits.mode import Visit
from game.visits.tables import VISITS


def play(number: int, level: str, attempt: int) -> Finish:
    """The hosts play as they do on the page, tastes included."""
    game, players, series = Visit(number).table.setup
    records = (numbered(game, 10 * attempt + index) for index in range(series.length))
    match = Match("", Progress.of(next(records)), players, series, Visit(number))
    while not match.settled:
        if (seat := match.turn) is None:
            match.next_game(next(records))
        elif seat in match.people:
            match.play(suggest(level, game, match.progress.view(seat), attempt))
        else:
            match.play(deque(match.thoughts(seat), maxlen=1)[0])
    return match.finish


def envelopes(number: int, level: str, attempt: int) -> int:
    return VISITS[number - 1].envelopes(play(number, level, attempt))


def main(tries: int) -> None:
    with Pool() as pool:
        for number, table in enumerate(VISITS, 1):
            goals = ", ".join(f"{goal.measure} {goal.amount}" for goal in table.goals)
            cells = [str(number), table.name, goals]
            for level, count in (("hard", tries), ("expert", tries // 4)):
                won = pool.starmap(envelopes, ((number, level, n) for n in range(count)))
                shares = (sum(bits >> goal & 1 for bits in won) / count for goal in range(3))
                cells.append(", ".join(f"{100 * share:.0f}" for share in shares))
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 400)
