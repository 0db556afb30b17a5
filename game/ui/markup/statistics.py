"""The statistics page: for each game its main figures, its spread of scores and its opponents."""

from game.coaching.grade import ladder
from game.formats.links import tile_address
from game.results.log import Log
from game.results.result import COUNTED_UNDER
from game.results.total import Total, bar_width, combined
from game.rules import GAMES
from game.text.html import Attribute, Content, Html, tag
from game.text.narration import figure
from game.text.pictures import character
from game.text.widgets import Titled, button, head_row, note, row
from game.text.wording import say
from game.ui.markup import backup

DETAILS = ("played", "won", "drawn", "best", "mean")


def _value(total: Total, name: str) -> str:
    if name == "best" and not total.best:  # No game so far could set one.
        return "–"
    return figure(round(getattr(total, name)))


def _figures(total: Total, names: tuple[str, ...]) -> Html:
    def item(name: str) -> Html:
        value = tag("dd", _value(total, name), data_figure=name)
        return tag("div", tag("dt", say(f"counter.{name}")), value)

    return tag("dl.headline", map(item, names))


def _spread(game: str, total: Total, caption: str) -> Html:
    """Return a chart of the scores.

    The empty bars at either end are left out, so that the rest have room for their labels.
    """
    used = [index for index, games in enumerate(total.bars) if games]
    width = bar_width(game)
    first = max(0, min(used[0], used[-1] - 5))
    places = range(first, max(used[-1], first + 5) + 1)
    step = 100 / len(places)
    crowded = len(places) > 8
    marks = []
    for column, index in enumerate(places):
        games = total.bars[index]
        x = column * step
        height = 2 + round(54 * games / max(total.bars))
        size: dict[str, Attribute] = {
            "width": f"{step - 1:.1f}%",
            "height": height,
            "rx": min(height // 2, 4),
        }
        marks.append(
            tag("rect" if games else "rect.none", x=f"{x + 0.5:.1f}%", y=72 - height, **size)
        )
        if games and (games < 100 or not crowded or games == max(total.bars)):
            marks.append(tag("text.count", games, x=f"{x + step / 2:.1f}%", y=67 - height))
        if not (crowded and column % 2):
            marks.append(tag("text", index * width, x=f"{x + 0.5:.1f}%", y=88))
    ranges = ((index * width, (index + 1) * width - 1, total.bars[index]) for index in used)
    spoken = say("comma").join(say("stats.bar", low=a, high=b, count=n) for a, b, n in ranges)
    chart = tag("svg.chart", marks, height=92, role="img", aria_label=spoken)
    return tag("figure", tag("figcaption", caption), chart)


def _opponent(name: str, total: Total) -> Html:
    record = say("stats.record", won=total.won, count=total.played)
    share = tag("progress", value=total.won, max=total.played, aria_hidden=True)
    return tag(
        "li", character(name), tag("b", say(f"cast.{name}")), " ", tag("span", record), share
    )


def _details(game: str, tables: dict[tuple[int, str], Total]) -> Html:
    def name(seats: int, level: str) -> Content:
        count = say("stats.seats", count=seats) if seats else say("stats.any_seats")
        return say(f"level.{level}"), " ", tag("small", count)

    order = sorted(tables, key=lambda table: (table[0] or 9, COUNTED_UNDER.index(table[1])))
    rows = (row(name(*key), *(_value(tables[key], name) for name in DETAILS)) for key in order)
    table = tag("table.figures", head_row(*(say(f"counter.{name}") for name in DETAILS)), rows)
    return tag(f"details#details-{game}", tag("summary", say("stats.details")), table)


def _game(log: Log, game: str, total: Total) -> Html:
    kind = GAMES[game]
    names = ("played", "won", "streak", "longest")
    solo = kind.seat_counts[-1] == 1
    title = tag(f"h2#about-{game}", say(f"game.{game}.name"))
    marks = {"data_statistics": game, "aria_labelledby": f"about-{game}"}
    if not total.played:
        play = button(tile_address(game), say("menu.play"), aria_describedby=f"about-{game}")
        return tag("section.unplayed", title, play, _figures(total, names), **marks)
    tables = log.by_table(game)
    opponents = {} if kind.blind else log.by_character(game)
    # Scores fall as seats are added, so the spread is for the table that is played most.
    by_seats = {n: combined(tables[table] for table in tables if table[0] == n) for n, _ in tables}
    seats = max(by_seats, key=lambda seats: by_seats[seats].played)
    spread = combined(tables.values()) if solo else by_seats[seats]
    caption = say("stats.chart")
    if seats > 1:
        caption += f" · {say('stats.seats', count=seats)}"
    return tag(
        "section",
        (title, _figures(total, ("best", "mean", *names) if solo else names)),
        solo and note(say("stats.solo_win", count=kind(1).goals()["good"])),
        not kind.blind and _spread(game, spread, caption),
        bool(opponents) and tag("ul.opponents", map(_opponent, opponents, opponents.values())),
        not solo and _details(game, tables),
        **marks,
    )


def page(log: Log) -> Titled:
    """Return the statistics. The game that was played last comes first."""
    figures = log.figures()
    totals = sorted(figures.totals.items(), key=lambda pair: -pair[1].last_at)
    sections = (_game(log, game, total) for game, total in totals)
    games = tag("div.statistics", ladder(figures.grades), sections)
    return Titled(say("stats.title"), games, note(say("sheet.counting")), backup.section())
