"""What is said of a match, as three immutable values. game/views.py builds each."""

from typing import NamedTuple

from game.cast.talk import Mood
from game.people import Person
from game.text.actions import TableAction
from game.text.html import Content
from game.text.podium import Podium


class Choice(NamedTuple):
    """A button that has yet to be drawn."""

    action: str  # or an address that begins with `#`
    key: str  # of its words
    arg: str = ""
    icon: str = ""


INVITE = Choice(TableAction.INVITE, "invite.button", icon="share")
PICTURE = Choice(TableAction.PICTURE, "podium.title")


class Heading(NamedTuple):
    """A match's name, and its row in the list of games."""

    title: str
    figures: tuple[str, ...]  # by seat: its score, or what it made in a finished series
    verdict: str  # before the end, how far the game has got
    day: str = ""
    tags: tuple[str, ...] = ()
    status: str = ""  # whom it is waiting for
    urgent: bool = False  # It is waiting for this device.

    def tagged(self, *tags: str) -> "Heading":
        return self._replace(tags=(*self.tags, *filter(None, tags)))


class Goal(NamedTuple):
    """How the player stands towards a goal that takes the place of the game's own target."""

    label: str
    figure: str
    out_of: int | None
    score: int | None  # if the goal is a score: the player's so far


class Room(NamedTuple):
    """What is behind the players."""

    wall: str = "home"  # names its colours in room.css
    left: str = "moon-window"  # and these, drawings
    right: str = "blessing"


class Character(NamedTuple):
    name: str
    mood: Mood
    says: str = ""


class TableText(NamedTuple):
    """What stands round the cards."""

    opening: str  # what to do, until a person has moved
    task: str = ""  # stays on show while the game is played
    caption: str = ""  # stays over the table
    target: int = 0  # a score, shown in place of the usual counters
    goal: Goal | None = None
    wins: tuple[int, ...] = ()  # by seat, from the same people's earlier games
    more: tuple[Choice, ...] = ()  # for the More sheet
    tools: tuple[Choice, ...] = ()  # for the bar, in place of Undo and New
    room: Room = Room()
    greeting: Character | None = None  # until a person has moved


class Seal(NamedTuple):
    """The figure that a result is stamped with."""

    counts_to: int  # or 0, if it doesn't count up
    figure: str
    label: str  # whose it is, and what
    seat: int | None = None  # if it is one game's score: whose haul made it


class Ending(NamedTuple):
    """The result of a finished game."""

    verdict: str
    seal: Seal
    won: bool
    face: Person | Character
    main: tuple[Choice, ...]  # the likeliest first
    others: tuple[Choice, ...]
    standings: tuple[str, ...]  # by seat: its score, or its figure in the series so far
    banner: str = ""
    gift: Content = None  # in place of the face
    notes: tuple[str, ...] = ()
    shared_notes: tuple[str, ...] = ()  # These go into shared text too.
    story: Content = None  # in place of the standings
    details: Content = None  # in place of the ranking, in the sheet
    podium: Podium | None = None  # for a picture to post

    @property
    def choices(self) -> tuple[Choice, ...]:
        picture = (PICTURE,) if self.podium else ()
        return (*self.main, *picture, *self.others)

    def noting(self, note: str) -> "Ending":
        """Return it with a note before its others."""
        return self._replace(notes=(note, *self.notes))

    def inviting(self, invite: Choice) -> "Ending":
        """Return it with Invite first. Playing again makes way, since others play this deal too."""
        others = self.others
        if INVITE in others:
            others = (self.main[0], *(choice for choice in others if choice != INVITE))
        return self._replace(main=(invite, *self.main[1:]), others=others)
