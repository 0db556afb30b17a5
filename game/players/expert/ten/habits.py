"""What another seat's moves show: how greedy it is, and which cards it has passed over."""

from functools import lru_cache
from typing import NamedTuple

from game.players.greedy import merit
from game.rules.cards import DECK, Card, Cards
from game.rules.ten import PARTNER, Fishing
from game.rules.view import View


class Habits(NamedTuple):
    greedy: bool  # nothing that it has done proves otherwise
    style: list[float]
    clues: dict[Card, tuple[float, ...]]  # by unseen card: inputs for judging if it is held


@lru_cache(100)  # each turn goes over the same past again
def _merits(game: Fishing, table: Cards) -> dict[Card, tuple[bool, int]]:
    takes = {card[0]: game.takes(table, card) for card in DECK[::4]}
    return {card: merit(game, card, takes[card[0]]) for card in DECK}


def habits(game: Fishing, view: View, seat: int) -> Habits:
    unseen = view.unseen()
    points = game.points
    turns = [(_merits(game, p.table), p.move.card) for p in view.past if p.seat == seat]
    passed = {card: [0.0] * 9 for card in unseen}
    laid: dict[str, float] = {}
    lapses = passes = 0
    for number, (merits, played) in enumerate(turns):
        captured, worth = chosen = merits[played]
        lapses += any(merits[later] > chosen for _, later in turns[number + 1 :])
        if not captured:
            laid[played[0]] = points[played] / 10
        for card, clue in passed.items():
            if merits[card] > chosen:
                captures, more = merits[card]
                passes += 1
                clue[0] += 1 / 4
                clue[1] = number == len(turns) - 1
                if captured:
                    clue[2] = 1
                    clue[3] = max(clue[3], (more - worth) / 20)
                elif captures and more:
                    clue[4] = 1
                    clue[5] = max(clue[5], more / 20)
                else:
                    clue[6 + captures] = 1
            elif merits[card] == chosen:
                clue[8] += 1 / 4

    never_passed = sum(not clue[0] for clue in passed.values())
    greedy = not lapses and never_passed >= view.hand_sizes[seat]
    chances = (len(turns) + 1) * max(len(unseen), 1)
    style = [not greedy, 2 * lapses / (len(turns) + 1), 3 * passes / chances]
    room = min(never_passed / max(view.hand_sizes[seat], 1), 3) / 3
    shared = (*style, room, len(turns) * game.seats / 24, game.seats > 2)
    out = "".join(unseen + view.hand)[::2]
    spent = {played[0] for _, played in turns}

    def about(card: Card) -> tuple[float, ...]:
        rank = card[0]
        partner = PARTNER[card[0]]
        kind = (points[card] / 10, points[card] > 0, rank == partner)
        others = (out.count(rank) / 4, out.count(partner) / 4)
        own = (partner in laid, laid.get(partner, 0), rank in laid, rank in spent)
        return (*passed[card], *kind, *others, *own, *shared)

    return Habits(greedy, style, {card: about(card) for card in unseen})
