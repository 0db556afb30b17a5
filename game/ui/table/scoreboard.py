"""The scores, the other hands and the stock, as HTML."""

from html import escape

from game.match.match import Match
from game.rules.cards import DECK, FACE_DOWN
from game.rules.game import Game
from game.rules.view import View
from game.storage.totals import Total
from game.text.markup import face
from game.text.narration import seat_name
from game.ui.table.counters import COUNTERS, Counter
from game.ui.wording import say


def _seat(match: Match, view: View, seat: int) -> str:
    held, name = view.hand_sizes[seat], escape(seat_name(say.text, match, seat))
    backs = f'<span class="backs" data-backs="{seat}">{"<i></i>" * min(held, 13)}</span>'
    return (
        f'<li class="seat"{" aria-current=true" if view.turn == seat else ""}>'
        f'<span class="name">{name}</span>'
        f'<b data-score="{seat}" data-pile="{seat}">{view.scores[seat]}</b>'
        f'<span class="held" role="img" aria-label="{say.html("board.holds", count=held)}">'
        f"{backs}{held}</span></li>"
    )


def _counter(counter: Counter) -> str:
    pile = (
        "" if counter.pile is None else f' data-score="{counter.pile}" data-pile="{counter.pile}"'
    )
    value = f"<b{pile}>{counter.value}</b>"
    if counter.cards is not None:
        value = f"<b>{counter.cards}</b><small>(<span{pile}>{counter.value}</span>"
        value += f"{say.html('board.points')})</small>"
    if counter.out_of:
        value += f"/{counter.out_of}"
    label = say.html(f"counter.{counter.name}")
    return f'<div data-counter="{counter.name}"><dt>{label}</dt><dd>{value}</dd></div>'


def meter(game: Game, score: int) -> str:
    """A bar for the score, with the game's goals marked."""

    def at(points: int) -> str:
        return f"{100 * points / game.worth(DECK):.1f}%"

    goals = "".join(
        f'<rect x="{at(goal)}" width="2" height="12" class="goal"/>'
        f'<text x="{at(goal)}" y="24" text-anchor="{"start" if place else "end"}" '
        f'dx="{-14 if place else 14}">{say.html(f"goal.{name}")} {goal}</text>'
        for place, (name, goal) in enumerate(game.goals().items())
    )
    return (
        '<svg class="meter" height="28"><rect y="3" width="100%" height="6" rx="3" class="track"/>'
        f'<rect y="3" width="{at(score)}" height="6" rx="3" class="bar"/>{goals}</svg>'
    )


def scores(match: Match, view: View, total: Total) -> str:
    game, series = match.game, match.series
    counters = "".join(map(_counter, COUNTERS[game.name](game, view, total)))
    if game.seats == 1:
        return f'<dl class="counters large">{counters}</dl>{meter(game, view.scores[0])}'
    if series.length > 1:
        wins = " : ".join(f"{standing.wins:g}" for standing in series.standings(game))
        label = say.html("series.game", number=len(series.scores) + 1, count=series.length)
        counters += f"<div><dt>{label}</dt><dd><b>{wins}</b></dd></div>"
    seats = "".join(_seat(match, view, seat) for seat in range(game.seats))
    seats = f'<ul class="seats" data-seats="{game.seats}">{seats}</ul>'
    return f'{seats}<dl class="counters">{counters}</dl>'


def stock(size: int) -> str:
    pile = f'<span class="card{"" if size else " spent"}">{face(FACE_DOWN) if size else ""}</span>'
    return f"{pile}<small>{say.html('board.stock', count=size)}</small>"
