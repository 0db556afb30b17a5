"""The sheet for starting a game: seats, players, who starts, house rules and a series."""

from html import escape
from typing import NamedTuple

from game.formats.seating import FRIEND, HUMAN
from game.match.match import Match
from game.match.seats import Players, kinds_of, seated, usual_players
from game.match.series import Series, rotated
from game.players.levels import LEVELS
from game.rules import GAMES
from game.rules.game import Game
from game.storage.profile import Profile
from game.text.narration import player_name
from game.ui import sheet
from game.ui.actions import Action
from game.ui.browser.dom import attribute, by_id, control, document
from game.ui.screens import setup_rules
from game.ui.screens.setup_rules import REDRAWS
from game.ui.widgets import alert, button, buttons, choices, labelled, name_input, note, select
from game.ui.wording import say

WITH_FRIENDS = [name for name, kind in GAMES.items() if kind.seat_counts[-1] > 1 and not kind.blind]
SERIES_LENGTHS = (1, 2, 3, 4, 5, 6, 8, 12)


class Form(NamedTuple):
    game: Game
    players: Players
    first: int  # the place in `players` of whoever starts
    series: Series


def show_for_game(profile: Profile, name: str) -> None:
    """As it was last set up, or else the usual table."""
    if last := profile.last_setup(name):
        show_for_match(profile, last)
    else:
        game = GAMES[name].usual()
        _show(game, usual_players(game, profile.settings["level"]), Series())


def show_for_friend(profile: Profile, name: str) -> None:
    """Choosing the other game keeps the names that have been typed."""
    last, names = profile.last_setup("friend"), [profile.settings["name"]]
    if name:
        names = [_value("name-0"), _value("name-1")]
    elif last:
        show_for_match(profile, last)
        return
    _show(GAMES[name or WITH_FRIENDS[0]].usual(), seated([HUMAN, FRIEND], names), Series())


def show_for_match(profile: Profile, match: Match) -> None:
    players = rotated(match.players, -len(match.series.scores))
    if match.friend is not None:  # it may be another friend this time, so that name is left out
        name = profile.settings["name"]
        players = tuple(one._replace(name=name if one.human else "") for one in players)
    _show(match.game, players, match.series.afresh())


def redraw(level: str, preset: str = "") -> None:
    focused, form = document.activeElement.id, _read(level)
    if preset:
        game = type(form.game)(form.game.seats, form.game.presets[preset])
        # Families who play by house rules keep an account, so those come with a series.
        length = game.seats if game.rules and form.series.length == 1 else form.series.length
        form = form._replace(game=game, series=Series(length, by_ledger=bool(game.rules)))
    unfolded = bool(document.querySelector("#setup details[open]"))
    by_id("sheet-body").innerHTML = _html(form, unfolded)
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
    game, players, first, series = _read(profile.settings["level"])
    names = _names(players)
    folded = [" ".join(name.casefold().split()) for name in names]
    for seat, player in reversed(list(enumerate(players))):
        if player.name and folded.count(folded[seat]) > 1:
            by_id("setup-problem").innerHTML = alert(say.html("setup.same_name", who=names[seat]))
            by_id(f"name-{seat}").focus()
            return None
    if FRIEND in kinds_of(players):  # on this phone the player is "You"
        profile.settings["name"] = players[0].name
        players, series = (players[0]._replace(name=""), *players[1:]), Series()
    return profile.deal_from_setup(game, rotated(players, first), series)


def _names(players: Players) -> list[str]:
    return [player_name(say.text, players, seat) for seat in range(len(players))]


def _show(game: Game, players: Players, series: Series) -> None:
    # The list begins with the first person; who starts is a choice of its own.
    person = next((seat for seat, one in enumerate(players) if one.human and one.number == 1), 0)
    listed = sorted(
        rotated(players, person), key=lambda one: one.computer and FRIEND in kinds_of(players)
    )
    form = Form(game, tuple(listed), listed.index(players[0]), series)
    title = "friend.title" if FRIEND in kinds_of(players) else f"game.{game.name}.name"
    sheet.show(say.html(title), _html(form))


def _value(id: str, default: str = "") -> str:
    """A seat that has just been added has no controls yet."""
    return control(id).value if document.getElementById(id) else default


def _read(level: str) -> Form:
    """Choices that were left at a default follow it when the seats or the rules change."""
    name, seats, *rules = attribute(by_id("setup"), "data-game").split()
    kind = GAMES[name]
    drawn, game = kind(int(seats), tuple(rules)), kind(int(_value("seats")), setup_rules.read(kind))
    kinds = [_value(f"kind-{seat}", level) for seat in range(game.seats)]
    names = [
        _value(f"name-{seat}") if kind not in LEVELS else "" for seat, kind in enumerate(kinds)
    ]
    first, length = int(_value("first")), int(_value("length", "1"))
    if first == _usual_first(drawn) and sum(kind not in LEVELS for kind in kinds) == 1:
        first = _usual_first(game)
    length = game.seats if length == drawn.seats else length
    series = Series(length, by_ledger=_value("decide") == "ledger")
    return Form(game, seated(kinds, names), min(first, game.seats - 1), series)


def _usual_first(game: Game) -> int:
    return 0 if game.leading_helps else 1


def _series_rows(game: Game, series: Series) -> str:
    lengths = sorted({*SERIES_LENGTHS, series.length})
    games = {
        str(count): say.html("setup.round" if count == game.seats else "setup.games", count=count)
        for count in lengths
    }
    html = labelled(
        say.html("setup.series"), select(f'id="length" {REDRAWS}', games, str(series.length))
    )
    if series.length > 1:
        ways = {way: say.html(f"setup.by_{way}") for way in ("wins", "ledger")}
        chosen = "ledger" if series.by_ledger else "wins"
        html += labelled(say.html("setup.decide"), select('id="decide"', ways, chosen))
    return html


def _seat_rows(form: Form, seat: int) -> str:
    player, with_friend = form.players[seat], FRIEND in kinds_of(form.players)
    box = name_input(f'id="name-{seat}" data-input="{Action.SETUP_RENAMED}"', player.name)
    if with_friend and not player.computer:
        label = say.html("friend.own_name" if player.human else "friend.their_name")
        return f'<input type="hidden" id="kind-{seat}" value="{player.kind}">{labelled(label, box)}'
    kinds = {} if with_friend else {HUMAN: say.html("setup.person")}
    if form.game.blind:  # levels make no difference
        kinds[LEVELS[0] if player.human else player.kind] = say.html("level.computer")
    else:
        kinds |= {one: say.html("setup.computer", level=say.text(f"level.{one}")) for one in LEVELS}
    kind = select(f'id="kind-{seat}" {REDRAWS}', kinds, player.kind)
    name = labelled(f"<small>{say.html('setup.name')}</small>", box) if player.human else ""
    return labelled(say.html("setup.seat", number=seat + 1), kind) + name


def _html(form: Form, unfolded: bool = False) -> str:
    game, with_friend = form.game, FRIEND in kinds_of(form.players)
    names = {str(seat): escape(name) for seat, name in enumerate(_names(form.players))}
    counts = {str(count): str(count) for count in game.seat_counts}
    games = {name: say.html(f"game.{name}.name") for name in WITH_FRIENDS}
    rows = [
        note(say.html("friend.about")) + choices(Action.FRIEND, games, game.name)
        if with_friend
        else "",
        labelled(say.html("setup.seats"), select(f'id="seats" {REDRAWS}', counts, str(game.seats))),
        *(_seat_rows(form, seat) for seat in range(game.seats)),
        labelled(say.html("setup.first"), select('id="first"', names, str(form.first))),
        setup_rules.html(game, unfolded),
        "" if with_friend else _series_rows(game, form.series),
        '<div id="setup-problem"></div>',
        buttons(button(Action.SETUP_START, say.html("menu.play"), look="primary")),
    ]
    drawn = " ".join((game.name, str(game.seats), *game.rules))
    return f'<form id="setup" data-game="{drawn}">{"".join(rows)}</form>'
