"""What each kind of match allows."""

from typing import Literal, NamedTuple

Origin = Literal["dealt", "link", "daily", "lesson", "puzzle"]


class Mode(NamedTuple):
    saved: bool = True
    counted: bool = True  # its result goes in the statistics
    hints: bool = True
    undo_after_end: bool = False  # if not, Undo after the end makes a practice copy
    guided: bool = False  # every turn comes with advice
    par: bool = True  # in solo, the deal's par is shown and the play is rated
    own: bool = False  # the front page's Play continues it


MODES: dict[Origin, Mode] = {
    "dealt": Mode(own=True),
    "link": Mode(),
    "daily": Mode(),
    "lesson": Mode(saved=False, counted=False, undo_after_end=True, guided=True, par=False),
    "puzzle": Mode(saved=False, counted=False, undo_after_end=True, par=False),
}
PRACTICE = Mode(counted=False)
