"""What the buttons round the table do. Each action takes the room and its button's argument."""

from functools import partial

from game.match.match import Match
from game.storage.saved_games import LEFT
from game.ui import narration, overlays
from game.ui.dom import button, say
from game.ui.room import Room
from game.ui.stage import announce


def _replace(room: Room, match: Match) -> None:
    old = room.match
    room.sit(match)
    if old.begun and not old.over and old.slot in ("own", "guest"):
        back = button("bring_back", say.html("more.bring_back"))
        overlays.toast(f"<span>{say.html('notice.left')}</span>{back}")


def new(room: Room, _: str) -> None:
    _replace(room, room.profile.new_game(room.match))


def again(room: Room, _: str) -> None:
    """As `new`, from the result screen, where the focus goes on to the new hand."""
    new(room, _)
    room.table.hand.keep_focus(room.pace.quiet)


def replay(room: Room, _: str) -> None:
    _replace(room, room.profile.try_again(room.match))


def bring_back(room: Room, _: str) -> None:
    if left := room.profile.games.get(room.match.game.name, LEFT):
        room.profile.keep(left)
        room.sit(left)


def resume(room: Room, place: str) -> None:
    if match := room.profile.games.get(*place.split()):
        room.sit(match)
    else:  # another tab has finished it
        room.refresh()


def undo(room: Room, _: str) -> None:
    if room.match.decisions():
        room.table.change(room.match.undo)
        announce(say.text("read.undone"))


def redo(room: Room, _: str) -> None:
    overlays.close_sheet()
    if room.match.undone:
        room.table.change(room.match.redo)
        announce(say.text("read.redone"))


def level(room: Room, chosen: str) -> None:
    if chosen:
        room.profile.settings["level"] = chosen
        room.table.change(partial(room.match.set_level, chosen))


def speed(room: Room, chosen: str) -> None:
    room.profile.settings["speed"], room.link_speed = chosen, None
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
