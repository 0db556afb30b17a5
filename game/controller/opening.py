"""Turns a route into the match that it stands for."""

from typing import assert_never

from game.boards import commands as boards
from game.coaching.lesson import SCRIPTS
from game.controller import positions
from game.controller.routes import (
    DailyDeal,
    GuidedGame,
    NumberedPuzzle,
    NumberedVisit,
    PuzzlePosition,
    TableRoute,
)
from game.daily.dates import arrived, day_of
from game.formats.links import Link
from game.friends import opening as friends
from game.match.occasions import Daily, PuzzleTry, Visit
from game.match.opened import Missing, Opened, Spoiler
from game.puzzles.puzzle import puzzle_at, read_number, read_puzzle
from game.rules.errors import Malformed, excerpt
from game.storage import dealing
from game.storage.profile import Profile
from game.visits.tables import is_open


def open_route(
    profile: Profile, route: TableRoute, puzzle_lines: list[str], spoil: bool = False
) -> Opened | Spoiler | Missing:
    """With `spoil`, a position opens even if it shows a daily deal that is still to be played."""
    match route:
        case Link():
            return _open_link(profile, route, spoil)
        case DailyDeal(day, entries):
            daily = dealing.daily(profile, day and arrived(day, profile.now()))
            return Opened(boards.with_entries(profile, daily, entries) if entries else daily)
        case GuidedGame(game):
            if game not in SCRIPTS:
                raise Malformed("error.route", route=excerpt(f"learn/{game}"))
            return Opened(dealing.lesson(game))
        case NumberedVisit(number):
            if not (
                len(number) < 3 and number.isdecimal() and is_open(int(number), profile.envelopes())
            ):
                raise Malformed("error.visit", number=excerpt(number))
            return Opened(dealing.visit_under_way(profile, Visit(int(number))))
        case PuzzlePosition(record):
            return Opened(dealing.puzzle_try(PuzzleTry(puzzle_at(record))))
        case NumberedPuzzle(number):
            if (place := read_number(number) - 1) >= len(puzzle_lines):
                return Missing.PUZZLE_FILE
            return Opened(dealing.puzzle_try(PuzzleTry(read_puzzle(puzzle_lines[place]))))
    assert_never(route)


def reopen(profile: Profile, link: Link, id: str, reloaded: bool) -> Opened | Missing | None:
    """Return what became of the match that a history entry showed, if that is known."""
    if id == dealing.LESSON_ID:
        return Opened(dealing.lesson(link.game.name, link.record))
    match = profile.games.get(id)
    if reloaded and not id and link.record:
        # Chromium drops an entry's state if the address changes while a reload is under way.
        match = next(iter(positions.kept_through(profile, link, link.record)), None)
    if not match:
        return Missing.DELETED_MATCH if profile.games.was_deleted(id) else None
    if isinstance(daily := match.occasion, Daily) and not match.credit.begun:
        passed = daily.day < profile.daily_scores().due(profile.now())
        if passed and not daily.late:  # It was opened as today's deal, and today has changed.
            match = dealing.daily(profile)
    return Opened(match)


def _open_link(profile: Profile, link: Link, spoil: bool) -> Opened | Spoiler:
    players, record = positions.setup_of(profile, link).players, link.record
    if not record:
        return Opened(positions.open_any_deal(profile, link))
    if link.friends:
        return friends.open_link(profile, link.friends, record, players)
    day, kept = day_of(record, profile.now()), positions.kept_through(profile, link, record)
    at_start = not record.moves and players[0].human
    unplayed = bool(day) and day not in profile.daily_scores().scores
    begun = any(one.credit.begun for one in profile.games.find(day)) if day else False
    if day and at_start and (link.entries or not begun):
        match = dealing.daily(profile, day)
    elif unplayed and not (kept or spoil):
        return Spoiler(day)
    elif link.entries and not record.moves and (own := boards.own_game(profile, link, record)):
        match = own
    else:
        match = positions.open_position(profile, link, record, practice=unplayed)
    return Opened(boards.with_entries(profile, match, link.entries) if link.entries else match)
