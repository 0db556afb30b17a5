"""The sheet for starting a game: seats, players, who starts, house rules and a series."""

from html import escape
from typing import NamedTuple

from game.formats.seating import HUMAN
from game.match.match import Match
from game.match.seats import LONGEST_NAME, Players, seated, usual_players
from game.match.series import Series, rotated
from game.players.levels import LEVELS
from game.rules import GAMES
from game.rules.game import Game
from game.rules.options import Option, Rules, Switch
from game.storage.profile import Profile
from game.text.narration import number_choice, player_name
from game.ui import sheet
from game.ui.actions import Action
from game.ui.browser.dom import attribute, by_id, control, document
from game.ui.widgets import alert, button, buttons, labelled, select
from game.ui.wording import say

SERIES_LENGTHS = (1, 2, 3, 4, 5, 6, 8, 12)


class Form(NamedTuple):
    game: Game
    players: Players
    first: int  # the place in `players` of whoever starts
    length: int


def show_for_game(profile: Profile, name: str) -> None:
    """As it was last set up, or else the usual table."""
    if last := profile.last_setup(name):
        show_for_match(last)
    else:
        game = GAMES[name].usual()
        _show(game, usual_players(game, profile.settings["level"]), 1)


def show_for_match(match: Match) -> None:
    _show(match.game, rotated(match.players, -len(match.series.scores)), match.series.length)


def redraw(level: str) -> None:
    focused = document.activeElement.id
    by_id("sheet-body").innerHTML = _html(_read(level))
    if focused:
        by_id(focused).focus()


def rename(level: str) -> None:
    """Keep the names under Who starts as they are typed."""
    options = document.querySelectorAll("#first option")
    for option, name in zip(options, _names(_read(level).players), strict=True):
        option.textContent = name
    by_id("setup-problem").replaceChildren()


def deal(profile: Profile) -> Match | None:
    """None if two players share a name, and then the sheet says so."""
    game, players, first, length = _read(profile.settings["level"])
    names = _names(players)
    folded = [" ".join(name.casefold().split()) for name in names]
    for seat, player in reversed(list(enumerate(players))):
        if player.name and folded.count(folded[seat]) > 1:
            by_id("setup-problem").innerHTML = alert(say.html("setup.same_name", who=names[seat]))
            by_id(f"name-{seat}").focus()
            return None
    return profile.deal_from_setup(game, rotated(players, first), Series(length))


def _names(players: Players) -> list[str]:
    return [player_name(say.text, players, seat) for seat in range(len(players))]


def _show(game: Game, players: Players, length: int) -> None:
    # The list begins with the first person; who starts is a choice of its own.
    person = next((seat for seat, one in enumerate(players) if one.human and one.number == 1), 0)
    form = Form(game, rotated(players, person), -person % game.seats, length)
    sheet.show(say.html(f"game.{game.name}.name"), _html(form))


def _value(id: str, default: str = "") -> str:
    """A seat that has just been added has no controls yet."""
    return control(id).value if document.getElementById(id) else default


def _read_option(option: Option) -> Rules:
    chosen = control(f"option-{option.name}")
    if isinstance(option, Switch):
        return (option.name,) if chosen.checked else ()
    return option.rules_for(int(chosen.value) if chosen.value else None)


def _read(level: str) -> Form:
    kind = GAMES[attribute(by_id("setup"), "data-game")]
    game = kind(int(_value("seats")), sum(map(_read_option, kind.options), ()))
    kinds = [_value(f"kind-{seat}", level) for seat in range(game.seats)]
    names = [_value(f"name-{seat}") if kind == HUMAN else "" for seat, kind in enumerate(kinds)]
    first = min(int(_value("first")), game.seats - 1)
    return Form(game, seated(kinds, names), first, int(_value("length")))


def _option_row(option: Option, rules: Rules) -> str:
    label, id = say.html(f"option.{option.name}"), f'id="option-{option.name}"'
    if isinstance(option, Switch):
        checked = " checked" if option.value(rules) else ""
        return labelled(label, f'<input type="checkbox" {id}{checked}>')
    chosen = option.value(rules)
    values = {value: "" if value is None else str(value) for value in (*option.offered, chosen)}
    choices = {text: number_choice(say.html, option, value) for value, text in values.items()}
    return labelled(label, select(id, choices, values[chosen]))


def _html(form: Form) -> str:
    game, redraws = form.game, f'data-change="{Action.SETUP_CHANGED}"'
    kinds = {HUMAN: say.html("setup.person")}
    for level in LEVELS:
        kinds[level] = say.html("setup.computer", level=say.text(f"level.{level}"))
    names = {str(seat): escape(name) for seat, name in enumerate(_names(form.players))}
    counts = {str(count): str(count) for count in game.seat_counts}
    lengths = sorted({*SERIES_LENGTHS, form.length})
    games = {str(length): say.html("setup.games", count=length) for length in lengths}

    size = select(f'id="seats" {redraws}', counts, str(game.seats))
    rows = [labelled(say.html("setup.seats"), size)]
    for seat, player in enumerate(form.players):
        if game.blind:  # levels make no difference
            level = LEVELS[0] if player.human else player.kind
            kinds = {HUMAN: kinds[HUMAN], level: say.html("level.computer")}
        kind = select(f'id="kind-{seat}" {redraws}', kinds, player.kind)
        rows.append(labelled(say.html("setup.seat", number=seat + 1), kind))
        if player.human:
            box = f'<input id="name-{seat}" value="{escape(player.name)}" '
            box += f'maxlength="{LONGEST_NAME}" autocomplete="off" enterkeyhint="go" '
            box += f'data-input="{Action.SETUP_RENAMED}">'
            rows.append(labelled(f"<small>{say.html('setup.name')}</small>", box))
    rows += [
        labelled(say.html("setup.first"), select('id="first"', names, str(form.first))),
        labelled(say.html("setup.series"), select('id="length"', games, str(form.length))),
        *(_option_row(option, game.rules) for option in game.options),
        '<div id="setup-problem"></div>',
        buttons(button(Action.SETUP_START, say.html("menu.play"), look="primary")),
    ]
    return f'<form id="setup" data-game="{game.name}">{"".join(rows)}</form>'
