"""The statistics sheet, with export, import and reset."""

from game.formats.reading import within_size
from game.rules import GAMES
from game.rules.cards import DECK
from game.rules.errors import Refusal
from game.storage import backup
from game.storage.totals import COUNTED_UNDER, Total, Totals, bar_width
from game.text.markup import icon
from game.ui.app import App
from game.ui.browser.dom import Node, button, by_id, document, js, say, spawn, window
from game.ui.overlays import confirm, open_sheet, withdraw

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


def show(app: App, message: str) -> None:
    totals = app.profile.totals()
    html = "".join(_game(totals, game) for game in GAMES) or f"<p>{say.html('stats.empty')}</p>"
    html += f'<p class="note">{say.html("sheet.counting")}</p>'
    html += f'<a class="ribbon" href="#/games">{icon("list")}{say.html("games.title")}</a>'
    actions = (
        button("stats.export", say.html("stats.export")),
        button("stats.pick", say.html("stats.import")),
        button("stats.ask_reset", say.html("stats.reset")),
    )
    html += (
        f'<p class="note">{say.html("stats.kept")}</p><div class="buttons">{"".join(actions)}</div>'
    )
    html += '<input id="backup" type="file" data-change="stats.merge" hidden>'
    alert = f'<p class="notice" role="alert">{message}</p>' if message else ""
    open_sheet(say.html("stats.title"), alert + html)


def export(app: App, _: str) -> None:
    file = window.Blob.new(js([backup.export(app.profile)]), js({"type": "application/json"}))
    link = document.createElement("a")
    link.href = window.URL.createObjectURL(file)
    link.download = f"redspots-{app.profile.now().date}.json"
    link.click()


def pick(app: App, _: str) -> None:
    by_id("backup").click()


def merge(app: App, _: str) -> None:
    async def read(file: Node) -> None:
        try:
            within_size(file.size)
            backup.merge(app.profile, (await file.arrayBuffer()).to_bytes())
        except Refusal as refusal:
            show(app, say.html("stats.refused") + say.html.explain(refusal))
        else:
            _changed(app, "stats.imported")

    if (files := by_id("backup").files).length:  # an empty file is falsy
        spawn(read(files.item(0)))


def ask_reset(app: App, _: str) -> None:
    confirm(
        say.html("stats.reset"),
        f"<p>{say.html('stats.sure')}</p>",
        button("stats.show", say.html("stats.keep"), look="primary"),
        button("stats.reset", say.html("stats.erase")),
    )


def reset(app: App, _: str) -> None:
    backup.reset(app.profile)
    _changed(app, "stats.erased")


def _changed(app: App, message: str) -> None:
    if not app.navigation.catch_up():
        app.refresh()
    withdraw("deleted")
    show(app, say.html(message))
