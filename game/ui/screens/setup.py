"""The sheet for laying a table: seats, players, who starts, house rules and a series."""

from game.formats.seating import HUMAN
from game.match.seats import LONGEST_NAME, Players, seated, usual_players
from game.match.series import Series, rotated
from game.players.levels import LEVELS
from game.rules import GAMES
from game.rules.game import Game
from game.text.markup import escape
from game.text.narration import house_rule
from game.ui.app import App
from game.ui.browser.dom import button, by_id, document, labelled, say, select
from game.ui.overlays import open_sheet

SERIES_LENGTHS = (1, 2, 3, 4, 5, 6, 8, 12)


def show(app: App, name: str) -> None:
    if name:
        game = GAMES[name].usual()
        players, length = usual_players(game, app.profile.settings["level"]), 1
    else:
        game, players, length = app.match.game, app.match.players, app.match.series.length
    # The list begins with a person; who starts is a choice of its own.
    person = next((seat for seat, player in enumerate(players) if player.human), 0)
    form = _form(game, rotated(players, person), -person % game.seats, length)
    open_sheet(say.html(f"game.{game.name}.name"), form)


def changed(app: App, _: str) -> None:
    focused = document.activeElement.id
    by_id("sheet-body").innerHTML = _form(*_read(app))
    if focused:
        by_id(focused).focus()


def start(app: App, _: str) -> None:
    game, players, first, length = _read(app)
    app.navigation.open(app.profile.deal(game, rotated(players, first), Series(length)))


def _read(app: App) -> tuple[Game, Players, int, int]:
    def value(id: str, default: str = "") -> str:
        return str(node.value) if (node := by_id(id)) else default

    rules = tuple(box.value for box in document.querySelectorAll("#setup :checked[name=rule]"))
    rules += (value("limit"),) if value("limit") else ()
    game = GAMES[by_id("setup").dataset.game](int(value("seats")), rules)
    level = app.profile.settings["level"]
    kinds = [value(f"kind-{seat}", level) for seat in range(game.seats)]
    names = [value(f"name-{seat}") if kind == HUMAN else "" for seat, kind in enumerate(kinds)]
    return (
        game,
        seated(kinds, names),
        min(int(value("first")), game.seats - 1),
        int(value("length")),
    )


def _form(game: Game, players: Players, first: int, length: int) -> str:
    kinds = {HUMAN: say.html("setup.person")}
    for level in LEVELS:
        kinds[level] = say.html("setup.computer", level=say.text(f"level.{level}"))
    seats = {str(seat): say.html("setup.seat", number=seat + 1) for seat in range(game.seats)}
    counts = {str(count): str(count) for count in game.seat_counts}
    lengths = {str(n): say.html("setup.games", count=n) for n in sorted({*SERIES_LENGTHS, length})}

    rows = [
        labelled(
            say.html("setup.seats"),
            select('id="seats" data-change="setup.changed"', counts, str(game.seats)),
        )
    ]
    for seat, player in enumerate(players):
        if game.blind:  # levels make no difference
            level = LEVELS[0] if player.human else player.kind
            kinds = {HUMAN: kinds[HUMAN], level: say.html("level.computer")}
        kind = select(f'id="kind-{seat}" data-change="setup.changed"', kinds, player.kind)
        rows.append(labelled(seats[str(seat)], kind))
        if player.human:
            box = f'<input id="name-{seat}" value="{escape(player.name)}" '
            box += f'maxlength="{LONGEST_NAME}" autocomplete="off">'
            rows.append(labelled(f"<small>{say.html('setup.name')}</small>", box))
    rows.append(labelled(say.html("setup.first"), select('id="first"', seats, str(first))))
    rows.append(labelled(say.html("setup.series"), select('id="length"', lengths, str(length))))
    if len(game.lengths) > 1:
        limit = "".join(game.rules[:1])
        limits = {rule: house_rule(say.html, rule) for rule in (*game.lengths, limit)}
        rows.append(labelled(say.html("setup.length"), select('id="limit"', limits, limit)))
    for rule in game.house_rules:
        box = (
            f'<input type="checkbox" name="rule" value="{rule}"{" checked" * (rule in game.rules)}>'
        )
        rows.append(labelled(house_rule(say.html, rule), box))
    go = button("setup.start", say.html("menu.play"), look="primary")
    rows.append(f'<div class="buttons">{go}</div>')
    return f'<div id="setup" data-game="{game.name}">{"".join(rows)}</div>'
