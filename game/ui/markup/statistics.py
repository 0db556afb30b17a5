"""The statistics sheet."""

from game.controller.actions import Action
from game.match.counting import COUNTED_UNDER
from game.rules import GAMES
from game.rules.cards import DECK
from game.storage.totals import Total, Totals, bar_width
from game.text.html import Content, tag
from game.text.wording import say
from game.ui.markup.widgets import Titled, alert, button, buttons, head_row, note, question, row

IOS_STEPS = ("backup.step_copy", "backup.step_add", "backup.step_paste")
FIGURES = ("played", "won", "lost", "drawn", "best", "mean", "streak", "longest")


def _chart(game: str, total: Total) -> Content:
    width, step, marks, described = bar_width(game), 100 / len(total.bars), [], []
    for place, games in enumerate(total.bars):
        height, x, wide = round(56 * games / max(total.bars)), place * step, f"{step - 0.8:.1f}%"
        marks.append(
            tag("rect", x=f"{x + 0.4:.1f}%", y=71 - height, width=wide, height=height + 1, rx=2)
        )
        if games:
            middle = f"{x + step / 2:.1f}%"
            marks.append(tag("text", games, x=middle, y=67 - height, text_anchor="middle"))
            described.append(f"{place * width}+: {games}")
        if place % 2 == 0:
            marks.append(tag("text", place * width, x=f"{x:.1f}%", y=86))
    label = f"{say('stats.chart')}: {', '.join(described)}"
    return tag("svg.chart", marks, height=90, role="img", aria_label=label), note(
        say("stats.chart")
    )


def _table(totals: Totals, game: str, seats: int | None, title: str) -> Content:
    by_level = {say(f"level.{level}"): totals.total(game, level, seats) for level in COUNTED_UNDER}
    if not (columns := {level: total for level, total in by_level.items() if total.played}):
        return None
    cells = {name: [round(getattr(one, name), 1) for one in columns.values()] for name in FIGURES}
    rows = (row(say(f"counter.{name}"), *cells[name]) for name in FIGURES)
    table = tag("table.figures", head_row(*columns), rows, data_game=game)
    return tag("h3", title), table, _chart(game, totals.total(game, seats=seats))


def _game(totals: Totals, game: str) -> list[Content]:
    """Where the deck's worth depends on the seats, scores can't be compared across tables."""
    kind, name = GAMES[game], say(f"game.{game}.name")
    if len({kind(seats).worth(DECK) for seats in kind.seat_counts}) == 1:
        return [_table(totals, game, None, name)]
    labels = {n: say("stats.seats", count=n) for n in kind.seat_counts} | {
        0: say("stats.any_seats")
    }
    return [_table(totals, game, n, f"{name} · {label}") for n, label in labels.items()]


def sheet(totals: Totals, message: str = "") -> Titled:
    tables = [table for game in GAMES for table in _game(totals, game) if table]
    keys = "stats.export", "stats.import", "backup.title", "stats.reset"
    actions = Action.EXPORT, Action.PICK_FILE, Action.BACKUP, Action.ASK_RESET
    return Titled(
        say("stats.title"),
        (alert(message), tables or tag("p", say("stats.empty"))),
        (note(say("sheet.counting")), note(say("stats.kept"))),
        buttons(map(button, actions, map(say, keys))),
        tag("input#backup", type="file", data_change=Action.IMPORT, hidden=True),
    )


def as_text(on_ios: bool, message: str = "", text: str = "") -> Titled:
    """Offer the records as text, for browsers that can't save a file, and for iOS's home screen."""
    steps = tag("p", say("backup.safari")), tag("ol", (tag("li", say(key)) for key in IOS_STEPS))
    box = tag("textarea#records", text, rows=3, autocapitalize="off", spellcheck="false")
    return Titled(
        say("backup.title"),
        (alert(message), on_ios and steps, note(say("backup.how"))),
        buttons(button(Action.COPY_RECORDS, say("backup.copy"), look="primary")),
        tag("label.box", say("backup.paste_here"), box),
        buttons(button(Action.PASTE_RECORDS, say("backup.paste"))),
    )


def ask_reset() -> Titled:
    keep = button(Action.STATISTICS, say("stats.keep"), look="primary")
    erase = button(Action.RESET, say("stats.erase"))
    return question(say("stats.reset"), tag("p", say("stats.sure")), keep, erase)
