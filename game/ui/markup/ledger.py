"""A series' account: each seat's net in every game, and its running total."""

from collections.abc import Sequence

from game.cast.characters import table_link
from game.match.match import Match
from game.match.series import nets
from game.seats import rotated
from game.text.actions import Action, TableAction
from game.text.game_details import who
from game.text.html import Content, Html, join, tag
from game.text.narration import figure, player_name, signed
from game.text.widgets import Titled, button, buttons, head_row, note, question, row
from game.text.wording import say


def table(match: Match, link_speed: str | None = None) -> Html:
    """Return the series' account.

    The leader and the latest game come first. An earlier game links to its end.
    """
    game = match.game
    series = match.series_so_far
    standings = series.standings(game)
    places = series.places(game)
    seats = sorted(range(game.seats), key=places.__getitem__)

    def net(scores: Sequence[int], seat: int) -> str:
        return signed(nets(scores)[seat], game.seats)

    points = [standing.points for standing in standings]
    total = say("ledger.total"), *(net(points, seat) for seat in seats)
    wins = say("counter.won"), *(f"{standings[seat].wins:g}" for seat in seats)
    deciding, other = (total, wins) if series.by_ledger else (wins, total)
    rows = [row(*deciding, css_class="deciding"), row(*other)]
    current = len(match.series.scores) + 1
    kept = dict(enumerate(match.earlier, current - len(match.earlier)))
    for number, scores in reversed(list(enumerate(series.scores, 1))):
        name: Content = say("ledger.game", number=number)
        cells: list[list[Content]] = [
            [net(scores, seat), tag("small", figure(scores[seat]))] for seat in seats
        ]
        if played := kept.get(number):
            name = tag("a", name, href=table_link(played.record, played.players, link_speed))
            then = rotated(played.players, current - number)
            for seat, cell in zip(seats, cells, strict=True):
                if player_name(then, seat) != player_name(match.players, seat):
                    cell.append(tag("small", player_name(then, seat)))
        rows.append(row(name, *cells, data_game=number))
    heads = ((tag("i", places[seat], data_rank=places[seat]), who(match, seat)) for seat in seats)
    how = note(say("ledger.by_ledger" if series.by_ledger else "ledger.by_wins"))
    return join(tag("table.figures.ledger", head_row(*heads), rows), how)


def sheet(match: Match, link_speed: str | None) -> Titled:
    stop = match.may_stop and button(TableAction.ASK_STOP, say("ledger.stop"), css_class="beside")
    return Titled(say("ledger.title"), table(match, link_speed), buttons(stop))


def ask_stop(match: Match) -> Titled:
    words = say("ledger.sure", count=len(match.series_so_far.scores))
    if not match.over and match.decisions():
        words += say("space") + say("ledger.game_kept")
    return question(
        say("ledger.stop"),
        tag("p", words),
        decline=button(Action.CLOSE, say("ledger.play_on"), css_class="primary"),
        confirm=button(TableAction.STOP_SERIES, say("ledger.stop")),
    )
