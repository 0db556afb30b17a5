"""Reads an address as the route that it asks for."""

from typing import NamedTuple

from game.cups.commands import CupLink, read_cup_link
from game.daily.dates import daily_record
from game.formats.fields import read_day
from game.formats.friend_fields import Friends, read_friends
from game.formats.link_cleanup import addresses_in, routes_and_queries
from game.formats.link_fields import read_fields, verify
from game.formats.links import Link, read_link, read_speed
from game.formats.record import Record
from game.formats.seating import FRIEND, HUMAN
from game.leaderboard.lines import Line, read_lines
from game.rules.errors import Malformed, excerpt
from game.shared_table.hands import Hands, read_hands

PAGES = ("games", "puzzles", "statistics", "visits")
NAMES = (*PAGES, "play", "cup", "hand", "daily", "learn", "puzzle")
# A date, a number or a name follows these.
WITH_A_PART = ("daily/", "puzzle/", "puzzles/", "learn/", "visit/")
MOST_ADDRESSES = 100  # that are looked at in one message


class Page(NamedTuple):
    name: str = ""  # The front page has none.


class Play(NamedTuple):
    link: Link
    lines: tuple[Line, ...]  # a board's
    friends: Friends | None

    @property
    def speed(self) -> str | None:
        return self.link.speed


class DailyDeal(NamedTuple):
    day: str  # empty for the one that is due
    lines: tuple[Line, ...] = ()
    speed: str | None = None


class NumberedPuzzle(NamedTuple):
    number: str
    speed: str | None


class PuzzlePosition(NamedTuple):
    record: Record | None
    speed: str | None


class NumberedVisit(NamedTuple):
    number: str
    speed: str | None


class GuidedGame(NamedTuple):
    game: str
    speed: str | None
    back_to: str = ""  # the id of the match that it was opened from


TableRoute = (
    Play | CupLink | DailyDeal | NumberedPuzzle | PuzzlePosition | NumberedVisit | GuidedGame
)
Route = Page | Hands | TableRoute


def split(address: str) -> tuple[str, str]:
    """Return the route's name and its query, such as `play` and `game=ten`."""
    pieces = routes_and_queries(address)
    for name, query in reversed(pieces):
        if _is_route(name):
            return name, query
    name = pieces[0][0] if pieces else ""
    if not name or name == "wechat_redirect":
        return "", ""
    if any(known.startswith(name) for known in NAMES):
        raise Malformed("error.link_cut")
    raise Malformed("error.route", route=excerpt(name))


def address_in(message: str) -> str:
    """Return the last of our links in a chat message. Those that we wrote come before the rest."""
    ours = []
    for address in addresses_in(message)[-MOST_ADDRESSES:]:
        ((name, _),) = routes_and_queries(address)
        if _is_route(name):
            ours.append(address)
    if not ours:
        raise Malformed("error.no_link")
    written = [address for address in ours if "begin=1" in address.lower()]
    return (written or ours)[-1]


def _is_route(name: str) -> bool:
    return name in NAMES or name.startswith(WITH_A_PART)


def read_route(address: str) -> Route:
    name, query = split(address)
    match name.split("/", 1):
        case ["play"]:
            link = read_link(query, _lines)
            verify(name, link.fields)
            return Play(link, _lines(link), _friends(link))
        case ["cup"]:
            link = read_link(query, _cup_meaning, own_field="deals")
            verify(name, link.fields)
            return read_cup_link(link)
        case ["hand"]:
            return read_hands(query)
        case ["daily"]:
            return DailyDeal("", speed=read_speed(read_fields(query)))
        case ["daily", date]:
            return _dated_deal(date, query)
        case ["puzzle"]:
            link = read_link(query)
            return PuzzlePosition(link.record, link.speed)
        case ["puzzle", number]:
            return NumberedPuzzle(number, read_speed(read_fields(query)))
        case ["visit", number]:
            return NumberedVisit(number, read_speed(read_fields(query)))
        case ["learn", *game]:
            fields = read_fields(query)
            name = "".join(game) or "ten-solo"
            return GuidedGame(name, read_speed(fields), back_to=fields.get("back", ""))
    return Page(name)


def _lines(link: Link) -> tuple[Line, ...]:
    alone = not link.kinds or (link.kinds.count(HUMAN) == 1 and FRIEND not in link.kinds)
    return read_lines(link.fields, [link.record]) if link.record and alone else ()


def _cup_meaning(link: Link) -> object:
    cup = read_cup_link(link)
    return cup.first_deal, cup.length, cup.lines


def _friends(link: Link) -> Friends | None:
    return read_friends(link.fields, link.kinds) if link.kinds and FRIEND in link.kinds else None


def _dated_deal(date: str, query: str) -> DailyDeal:
    try:
        day = read_day(date)
    except Malformed:
        raise Malformed("error.date", text=excerpt(date)) from None
    record = daily_record(day)
    fields = read_fields(query, ["beat", "board"], lambda fields: read_lines(fields, [record]))
    verify(f"daily/{day}", fields)
    return DailyDeal(day, read_lines(fields, [record]), read_speed(fields))
