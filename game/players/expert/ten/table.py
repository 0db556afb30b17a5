"""At a table: one network says where the unseen cards are, and another what each family brings."""

from collections.abc import Callable, Iterator
from math import exp, fsum
from random import Random

from game.players.expert.hidden_cards import chances
from game.players.expert.learned.ten import HOLDING, VALUES
from game.players.expert.ten import ending
from game.players.expert.ten.habits import Habits, habits
from game.players.expert.ten.outlook import Option, Outlook, outlooks
from game.rules.cards import Card
from game.rules.moves import Move
from game.rules.ten import Fishing
from game.rules.view import View


def others(game: Fishing, view: View) -> dict[int, Habits]:
    return {seat: habits(game, view, seat) for seat in range(game.seats) if seat != view.seat}


def mean_style(seen: dict[int, Habits]) -> list[float]:
    styles = zip(*(other.style for other in seen.values()), strict=True)
    return [fsum(style) / len(seen) for style in styles]


def holding_odds(other: Habits) -> dict[Card, float]:
    """Return, for each unseen card, how much likelier than by chance it is in that hand."""
    odds = {clues: exp(HOLDING(clues)) for clues in set(other.clues.values())}
    return {card: odds[clues] for card, clues in other.clues.items()}


def appraised(
    alone: dict[str, Outlook],
    options: list[Option],
    share: Callable[[list[float]], float],
) -> Iterator[dict[Move, float]]:
    """Return each move's value, in steps.

    `share` gives the part of a family's stake that the seat can expect.
    """

    def expected(outlook: Outlook) -> float:
        return outlook.stake and outlook.stake * share(outlook.features)

    waiting = {}
    for family, outlook in alone.items():
        yield {}
        waiting[family] = expected(outlook)
    values = {}
    for move, family, points, outlook in options:
        yield {}
        values[move] = points + expected(outlook) + (fsum(waiting.values()) - waiting[family])
    yield values


def judge(game: Fishing, view: View, random: Random) -> Iterator[dict[Move, float]]:
    seen = others(game, view)
    odds = {}
    for seat, other in seen.items():
        yield {}
        odds[seat] = holding_odds(other)
    if len(view.hand) <= ending.LAST_TURNS and game.seats == 2:
        yield from ending.solve(game, view, odds[1 - view.seat], seen[1 - view.seat].greedy)
        return
    alone, options = outlooks(game, view, chances(view, odds), mean_style(seen))
    network = VALUES[game.seats]
    yield from appraised(alone, options, lambda features: 1 / game.seats + network(features))
