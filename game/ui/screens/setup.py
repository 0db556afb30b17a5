"""Opens the setup sheet, and reads its form as it is changed."""

from game.controller import dealing
from game.formats.seating import FRIEND, HUMAN
from game.match.seats import kinds_of, seated, usual_players
from game.match.series import Series, rotated
from game.match.table_setup import Setup
from game.rules import GAMES
from game.storage.profile import Profile
from game.text.wording import say
from game.ui import sheet
from game.ui.browser.dom import by_id, control, document, fill
from game.ui.markup import setup as markup
from game.ui.markup.widgets import Titled, alert


def show(profile: Profile, setup: Setup) -> None:
    title = f"game.{setup.game.name}.name"
    if FRIEND in kinds_of(setup.players):
        name, title = profile.settings["name"], "friend.title"
        setup = setup._replace(
            players=tuple(p._replace(name=name) if p.human else p for p in setup.players)
        )
    sheet.show(Titled(say(title), markup.html(markup.form_for(setup))))


def show_for_game(profile: Profile, name: str) -> None:
    game = GAMES[name].usual()
    usual = Setup(game, usual_players(game, profile.settings["level"]))
    show(profile, dealing.last_setup(profile, game) or usual)


def show_for_friend(profile: Profile, name: str) -> None:
    """Choosing the other game keeps the names that have been typed."""
    if name:
        players = seated([HUMAN, FRIEND], [control(f"name-{seat}").value for seat in (0, 1)])
        fill("sheet-body", markup.html(markup.form_for(Setup(GAMES[name].usual(), players))))
        by_id(f"choice-{name}").focus()
    elif last := profile.last_set_up(FRIEND):
        show(profile, dealing.setup_of(last))
    else:
        show(profile, Setup(GAMES[markup.WITH_FRIENDS[0]].usual(), seated([HUMAN, FRIEND])))


def redraw(profile: Profile, preset: str = "") -> None:
    focused, form = document.activeElement.id, _read(profile)
    unfolded = bool(document.querySelector("#setup details[open]"))
    fill("sheet-body", markup.html(form.with_preset(preset) if preset else form, unfolded))
    if focused:
        by_id(focused).focus()


def rename(profile: Profile) -> None:
    """Keep the names under Who starts as they are typed."""
    options = document.querySelectorAll("#first option")
    for option, name in zip(options, _read(profile).names, strict=True):
        fill(option, name)
    fill("setup-problem")


def chosen(profile: Profile) -> Setup | None:
    """If two players share a name, the sheet says so instead."""
    game, players, first, series = form = _read(profile)
    if (seat := form.repeated_name()) is not None:
        fill("setup-problem", alert(say("setup.same_name", who=form.names[seat])))
        by_id(f"name-{seat}").focus()
        return None
    if form.with_friend:
        profile.settings["name"] = players[0].name
        series = Series()
    return Setup(game, rotated(players, first), series)


def _read(profile: Profile) -> markup.Form:
    fields = document.querySelectorAll("#setup :is(input, select)")
    unticked = "[type=checkbox]:not(:checked)"
    values = {one.id: "" if one.matches(unticked) else control(one.id).value for one in fields}
    return markup.read(values, profile.settings["level"])
