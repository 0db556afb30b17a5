"""A series' account: each seat's net in every game, and its running total."""

from html import escape

from game.formats.links import write_link
from game.match.match import Match
from game.match.seats import kinds_of
from game.match.series import nets
from game.text import narration
from game.text.markup import portrait
from game.ui import sheet
from game.ui.actions import TableAction
from game.ui.widgets import button, buttons, note
from game.ui.wording import say


def table(match: Match, link_speed: str | None = None) -> str:
    """The seats in their order, and the latest game first. An earlier game links to its end."""
    game, tally = match.game, match.tally
    standings, places = tally.standings(game), tally.places(game)
    seats = sorted(range(game.seats), key=places.__getitem__)

    def row(head: str, cells: list[str], attributes: str = "") -> str:
        ordered = "".join(f"<td>{cells[seat]}</td>" for seat in seats)
        return f"<tr {attributes}><th scope=row>{head}</th>{ordered}</tr>"

    def signed(scores: tuple[int, ...]) -> list[str]:
        return [narration.signed(net, game.seats) for net in nets(scores)]

    heads = "".join(
        f'<th scope=col><i data-rank="{places[seat]}">{places[seat]}</i>{portrait(match, seat)}'
        f"<span>{escape(narration.seat_name(say.text, match, seat))}</span></th>"
        for seat in seats
    )
    totals = (
        (say.html("ledger.total"), signed(tuple(standing.points for standing in standings))),
        (say.html("counter.won"), [f"{standing.wins:g}" for standing in standings]),
    )
    deciding, other = totals if tally.by_ledger else totals[::-1]
    rows = [row(*deciding, 'class="deciding"'), row(*other)]
    kept = dict(enumerate(match.games()[:-1], len(match.series.scores) - len(match.earlier) + 1))
    for number, scores in reversed(list(enumerate(tally.scores, 1))):
        name = say.html("ledger.game", number=number)
        if number in kept:
            link = write_link(kept[number][0], kinds_of(kept[number][1]), link_speed)
            name = f'<a href="{escape(link)}">{name}</a>'
        both = zip(signed(scores), scores, strict=True)
        cells = [f"{net}<small>{str(score).replace('-', '−')}</small>" for net, score in both]
        rows.append(row(name, cells, f'data-game="{number}"'))
    how = note(say.html("ledger.by_ledger" if tally.by_ledger else "ledger.by_wins"))
    return f'<table class="figures ledger"><tr><td></td>{heads}</tr>{"".join(rows)}</table>{how}'


def stop_button(match: Match) -> str:
    stop = button(TableAction.STOP_SERIES, say.html("ledger.stop"), look="beside")
    return stop if match.may_stop else ""


def show(match: Match, link_speed: str | None) -> None:
    sheet.show(say.html("ledger.title"), table(match, link_speed) + buttons(stop_button(match)))
