"""Which counters each game shows, and their HTML."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.cards import DECK, is_red
from game.rules.game import Game
from game.rules.train import TURNS
from game.rules.view import View
from game.storage.totals import Total
from game.ui.wording import say


class Counter(NamedTuple):
    name: str
    value: int | str
    pile: int | None = None  # the seat whose score this is, and where it is shown
    cards: int | None = None
    out_of: int | None = None
    who: str = ""  # for a label that has a name in it


def _solo_counters(game: Game, view: View, total: Total) -> list[Counter]:
    mine, stolen = view.piles
    return [
        Counter("score", view.scores[0], pile=0),
        Counter("best", total.best),
        Counter("left", len(DECK) - len(mine) - len(stolen)),
        Counter("red", sum(map(is_red, mine))),
        Counter("stolen", view.scores[1], pile=1, cards=len(stolen)),
    ]


def _ten_counters(game: Game, view: View, total: Total) -> list[Counter]:
    return [Counter("target", game.goals()["target"])]


def _row_counters(game: Game, view: View, total: Total) -> list[Counter]:
    return [Counter("in_hands", sum(view.hand_sizes))]


def _train_counters(game: Game, view: View, total: Total) -> list[Counter]:
    return [Counter("turns", view.turns, out_of=TURNS.value(game.rules))]


def results(total: Total) -> list[Counter]:
    return [Counter("won", total.won), Counter("lost", total.lost), Counter("drawn", total.drawn)]


COUNTERS: dict[str, Callable[[Game, View, Total], list[Counter]]] = {
    "ten-solo": _solo_counters,
    "ten": _ten_counters,
    "jiezhugan": _row_counters,
    "train": _train_counters,
}


def counter_html(counter: Counter) -> str:
    score = "" if counter.pile is None else f' data-score="{counter.pile}"'
    value = f"<b{score}>{counter.value}</b>"
    if counter.cards is not None:
        points = f"<span{score}>{counter.value}</span>{say.html('board.points')}"
        value = f"<b>{counter.cards}</b> <small>({points})</small>"
    if counter.out_of:
        value += f"/{counter.out_of}"
    label = say.html(f"counter.{counter.name}", who=counter.who)
    return f'<div data-counter="{counter.name}"><dt>{label}</dt><dd>{value}</dd></div>'


def meter(game: Game, score: int) -> str:
    """A bar for the score, with the game's goals marked."""

    def at(points: int) -> str:
        return f"{100 * points / game.worth(DECK):.1f}%"

    goals = "".join(
        f'<rect x="{at(goal)}" width="2" height="12"/>'
        f'<text x="{at(goal)}" y="24" text-anchor="{"start" if place else "end"}" '
        f'dx="{-22 if place else 14}">{say.html(f"goal.{name}")} {goal}</text>'
        for place, (name, goal) in enumerate(game.goals().items())
    )
    return (
        '<svg class="meter" height="26"><rect y="3" width="100%" height="6" rx="3" class="track"/>'
        f'<rect y="3" width="{at(score)}" height="6" rx="3" class="bar"/>{goals}</svg>'
    )
