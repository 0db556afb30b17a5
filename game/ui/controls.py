"""What the buttons round the table do. Each action takes the room and its button's argument."""

from game.match.match import Match
from game.ui import games, keepsake, narration, overlays
from game.ui.dom import button, say
from game.ui.room import Room
from game.ui.stage import announce


def _offer_back(room: Room, old: Match) -> None:
    if room.playing and room.match.id != old.id and old.begun and not old.settled:
        back = button("resume", say.html("notice.bring_back"), old.id)
        overlays.toast(f"<span>{say.html('notice.left')}</span>{back}")


def new(room: Room, _: str) -> None:
    old = room.match
    room.navigation.new_game()
    _offer_back(room, old)


def again(room: Room, _: str) -> None:
    """As `new`, from the result screen, where the focus goes on to the new hand."""
    new(room, _)
    if room.playing:
        room.table.hand.keep_focus(room.pace.quiet)


def replay(room: Room, _: str) -> None:
    old = room.match
    room.navigation.practise()
    _offer_back(room, old)


def resume(room: Room, id: str) -> None:
    room.navigation.resume(id)


def ask_delete(room: Room, id: str) -> None:
    if match := room.profile.games.get(id):
        overlays.confirm(
            say.html("games.delete"),
            f"<p>{say.html('games.sure')}</p>"
            f'<p class="ribbon"><span>{games.describe(match)}</span></p>',
            button("close", say.html("games.keep"), look="primary"),
            button("delete", say.html("games.delete"), id),
        )


def delete(room: Room, id: str) -> None:
    room.profile.games.delete([id])
    keepsake.forget(room.profile.store)
    overlays.close_sheet()
    room.refresh()


def undo(room: Room, _: str) -> None:
    old = room.match
    if old.decisions():
        if room.navigation.undo():
            room.table.show_change()
        _offer_back(room, old)
        announce(say.text("read.undone"))


def redo(room: Room, _: str) -> None:
    overlays.close_sheet()
    if room.match.undone and room.navigation.change(Match.redo):
        room.table.show_change()
        announce(say.text("read.redone"))


def level(room: Room, chosen: str) -> None:
    if chosen:
        room.profile.settings["level"] = chosen
        if room.navigation.change(lambda match: match.set_level(chosen)):
            room.table.show_change()


def speed(room: Room, chosen: str) -> None:
    room.profile.settings["speed"], room.navigation.link_speed = chosen, None
    room.refresh()


def auto(room: Room, _: str) -> None:
    room.table.automatic = not room.table.automatic
    room.table.start()


def lift(room: Room, _: str) -> None:
    room.table.lift_curtain()


def read(room: Room, _: str) -> None:
    overlays.close_sheet()
    announce(narration.position(say.text, room.match, room.table.stage.view))


def close(room: Room, _: str) -> None:
    overlays.close_sheet()


def dismiss(room: Room, kind: str) -> None:
    overlays.withdraw(kind)
