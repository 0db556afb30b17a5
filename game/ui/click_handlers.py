"""What the buttons round the table do. Each action takes the app and its button's argument."""

from game.match.match import Match
from game.text import narration
from game.ui import overlays
from game.ui.app import App
from game.ui.browser.dom import button, say
from game.ui.screens import games
from game.ui.table import table_cache
from game.ui.table.render import announce


def _offer_back(app: App, old: Match) -> None:
    if app.playing and app.match.id != old.id and old.begun and not old.settled:
        back = button("resume", say.html("notice.bring_back"), old.id)
        overlays.toast(f"<span>{say.html('notice.left')}</span>{back}")


def new(app: App, _: str) -> None:
    old = app.match
    app.navigation.new_game()
    _offer_back(app, old)


def again(app: App, _: str) -> None:
    """As `new`, from the result screen, where the focus goes on to the new hand."""
    new(app, _)
    if app.playing:
        app.table.hand.keep_focus(app.pace.quiet)


def replay(app: App, _: str) -> None:
    old = app.match
    app.navigation.practise()
    _offer_back(app, old)


def resume(app: App, id: str) -> None:
    app.navigation.resume(id)


def ask_delete(app: App, id: str) -> None:
    if match := app.profile.games.get(id):
        overlays.confirm(
            say.html("games.delete"),
            f"<p>{say.html('games.sure')}</p>"
            f'<p class="ribbon"><span>{games.describe(match)}</span></p>',
            button("close", say.html("games.keep"), look="primary"),
            button("delete", say.html("games.delete"), id),
        )


def delete(app: App, id: str) -> None:
    app.profile.games.delete([id])
    table_cache.forget(app.profile.store)
    overlays.close_sheet()
    app.refresh()


def undo(app: App, _: str) -> None:
    old = app.match
    if old.decisions():
        if app.navigation.undo():
            app.table.show_change()
        _offer_back(app, old)
        announce(say.text("read.undone"))


def redo(app: App, _: str) -> None:
    overlays.close_sheet()
    if app.match.undone and app.navigation.change(Match.redo):
        app.table.show_change()
        announce(say.text("read.redone"))


def level(app: App, chosen: str) -> None:
    if chosen:
        app.profile.settings["level"] = chosen
        if app.navigation.change(lambda match: match.set_level(chosen)):
            app.table.show_change()


def speed(app: App, chosen: str) -> None:
    app.profile.settings["speed"], app.navigation.link_speed = chosen, None
    app.refresh()


def auto(app: App, _: str) -> None:
    app.table.automatic = not app.table.automatic
    app.table.start()


def lift(app: App, _: str) -> None:
    app.table.lift_curtain()


def read(app: App, _: str) -> None:
    overlays.close_sheet()
    announce(narration.position(say.text, app.match, app.table.renderer.view))


def close(app: App, _: str) -> None:
    overlays.close_sheet()


def dismiss(app: App, kind: str) -> None:
    overlays.withdraw(kind)
