"""The statistics sheet, with export, import and reset."""

from game.formats.reading import within_size
from game.match.match import Match
from game.rules import GAMES
from game.rules.errors import Refusal
from game.storage import backup
from game.storage.totals import COUNTED_UNDER, Total, Totals, bar_width
from game.ui import narration
from game.ui.dom import Node, button, by_id, document, js, say, spawn, window
from game.ui.overlays import open_sheet
from game.ui.room import Room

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


def _game(totals: Totals, game: str) -> str:
    columns = {
        level: total for level in COUNTED_UNDER if (total := totals.total(game, level)).played
    }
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
    return f"<h3>{say.html(f'game.{game}.name')}</h3>{table}{_chart(game, totals.total(game))}"


def _recent(match: Match) -> str:
    name = narration.title(say.html, match)
    day = window.Date.new(float(match.saved_at)).toLocaleDateString(document.documentElement.lang)
    scores = narration.scoreline(match)
    verdict = narration.verdict(say.html, match) if match.over else ""
    words = f"<b>{name} · {scores}</b><small>{day} · {verdict}</small>"
    return button("stats.reopen", words, match.id, look="ribbon")


def show(room: Room, message: str) -> None:
    totals = room.profile.totals()
    html = "".join(_game(totals, game) for game in GAMES) or f"<p>{say.html('stats.empty')}</p>"
    if recent := room.profile.games.recent():
        html += f"<h3>{say.html('stats.recent')}</h3>{''.join(map(_recent, recent))}"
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


def reopen(room: Room, id: str) -> None:
    for match in room.profile.games.recent():
        if match.id == id:
            room.sit(room.profile.resume(match))


def export(room: Room, _: str) -> None:
    file = window.Blob.new(js([backup.export(room.profile)]), js({"type": "application/json"}))
    link = document.createElement("a")
    link.href = window.URL.createObjectURL(file)
    link.download = f"redspots-{room.profile.now().date}.json"
    link.click()


def pick(room: Room, _: str) -> None:
    by_id("backup").click()


def merge(room: Room, _: str) -> None:
    async def read(file: Node) -> None:
        try:
            within_size(file.size)
            backup.merge(room.profile, (await file.arrayBuffer()).to_bytes())
        except Refusal as refusal:
            show(room, say.html("stats.refused") + say.html.explain(refusal))
        else:
            _changed(room, "stats.imported")

    if file := by_id("backup").files.item(0):
        spawn(read(file))


def ask_reset(room: Room, _: str) -> None:
    actions = button("stats.show", say.html("stats.keep"), look="primary") + button(
        "stats.reset", say.html("stats.erase")
    )
    open_sheet(
        say.html("stats.reset"),
        f'<p>{say.html("stats.sure")}</p><div class="buttons">{actions}</div>',
    )


def reset(room: Room, _: str) -> None:
    backup.reset(room.profile)
    _changed(room, "stats.erased")


def _changed(room: Room, message: str) -> None:
    room.refresh()
    show(room, say.html(message))
