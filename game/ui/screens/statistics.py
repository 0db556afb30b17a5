"""The statistics sheet."""

from game.rules import GAMES
from game.rules.cards import DECK
from game.storage.profile import Profile
from game.storage.totals import COUNTED_UNDER, Total, Totals, bar_width
from game.ui import sheet
from game.ui.actions import Action
from game.ui.widgets import alert, button, buttons, note
from game.ui.wording import say

FIGURES = ("played", "won", "lost", "drawn", "best", "mean", "streak", "longest")


def _chart(game: str, total: Total) -> str:
    width, tallest = bar_width(game), max(total.bars)
    step = 100 / len(total.bars)
    marks, described = [], []
    for place, games in enumerate(total.bars):
        height, x = round(56 * games / tallest), place * step
        size = f'width="{step - 0.8:.1f}%" height="{height + 1}"'
        marks.append(f'<rect x="{x + 0.4:.1f}%" y="{71 - height}" {size} rx="2"/>')
        if games:
            above = f'x="{x + step / 2:.1f}%" y="{67 - height}"'
            marks.append(f'<text {above} text-anchor="middle">{games}</text>')
            described.append(f"{place * width}+: {games}")
        if place % 2 == 0:
            marks.append(f'<text x="{x:.1f}%" y="86">{place * width}</text>')
    title = say.html("stats.chart")
    label = f'role="img" aria-label="{title}: {", ".join(described)}"'
    return (
        f'<svg class="chart" height="90" {label}>{"".join(marks)}</svg><p class="note">{title}</p>'
    )


def _table(totals: Totals, game: str, seats: int | None, title: str) -> str:
    by_level = {level: totals.total(game, level, seats) for level in COUNTED_UNDER}
    columns = {level: total for level, total in by_level.items() if total.played}
    if not columns:
        return ""
    head = "".join(f"<th>{say.html(f'level.{level}')}</th>" for level in columns)
    rows = "".join(
        f"<tr><th>{say.html(f'counter.{name}')}</th>"
        + "".join(f"<td>{round(getattr(total, name), 1)}</td>" for total in columns.values())
        + "</tr>"
        for name in FIGURES
    )
    table = f'<table class="figures" data-game="{game}"><tr><td></td>{head}</tr>{rows}</table>'
    return f"<h3>{title}</h3>{table}{_chart(game, totals.total(game, seats=seats))}"


def _game(totals: Totals, game: str) -> str:
    """Where the deck's worth depends on the seats, scores can't be compared across tables."""
    kind, name = GAMES[game], say.html(f"game.{game}.name")
    if len({kind(seats).worth(DECK) for seats in kind.seat_counts}) == 1:
        return _table(totals, game, None, name)
    labels = {seats: say.html("stats.seats", count=seats) for seats in kind.seat_counts}
    labels[0] = say.html("stats.any_seats")
    return "".join(_table(totals, game, n, f"{name} · {label}") for n, label in labels.items())


def show(profile: Profile, message: str = "") -> None:
    totals = profile.totals()
    tables = "".join(_game(totals, game) for game in GAMES)
    parts = (
        alert(message),
        tables or f"<p>{say.html('stats.empty')}</p>",
        note(say.html("sheet.counting")),
        note(say.html("stats.kept")),
        buttons(
            button(Action.EXPORT, say.html("stats.export")),
            button(Action.PICK_FILE, say.html("stats.import")),
            button(Action.BACKUP, say.html("backup.title")),
            button(Action.ASK_RESET, say.html("stats.reset")),
        ),
        f'<input id="backup" type="file" data-change="{Action.IMPORT}" hidden>',
    )
    sheet.show(say.html("stats.title"), "".join(parts))
