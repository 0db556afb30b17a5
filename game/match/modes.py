"""What each kind of match allows."""

from typing import Literal, NamedTuple

Origin = Literal["dealt", "link", "daily", "lesson", "puzzle", "friend"]


class Mode(NamedTuple):
    saved: bool = True
    counted: bool = True  # its result goes in the statistics
    hints: bool = True
    replays: bool = True  # its deal can be played again, or passed on as a link
    undo_after_end: bool = False  # if not, Undo after the end makes a practice copy
    fixed_level: bool = False
    guided: bool = False  # every turn comes with advice
    par: bool = True  # in solo, the deal's par is shown and the play is rated
    own: bool = False  # the front page's Play continues it


MODES: dict[Origin, Mode] = {
    "dealt": Mode(own=True),
    "link": Mode(),
    "daily": Mode(),
    "friend": Mode(hints=False, replays=False, fixed_level=True),
    "lesson": Mode(saved=False, counted=False, undo_after_end=True, guided=True, par=False),
    "puzzle": Mode(saved=False, counted=False, undo_after_end=True, par=False, fixed_level=True),
}


def mode(origin: Origin, practice: bool) -> Mode:
    return MODES[origin]._replace(counted=False, own=False) if practice else MODES[origin]
