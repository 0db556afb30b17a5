"""Turns a route into the match that it stands for."""

from typing import assert_never

from game.coaching.lesson import LESSON_ID, open_lesson
from game.controller import positions
from game.controller.routes import (
    DailyDeal,
    GuidedGame,
    NumberedPuzzle,
    NumberedVisit,
    Play,
    PuzzlePosition,
    TableRoute,
)
from game.cups.commands import CupLink, open_cup
from game.daily import opening as daily
from game.daily.dates import arrived, day_of
from game.daily.opening import Spoiler
from game.friends import opening as friends
from game.invitations import commands as boards
from game.match.match import Match
from game.puzzles.mode import PuzzleTry
from game.puzzles.puzzle import puzzle_at, read_number, read_puzzle
from game.shared_table import hand_out
from game.storage.dealing import update_own_face
from game.storage.profile import Profile
from game.text.opened import Missing, Opened
from game.visits.mode import open_visit


def open_route(
    profile: Profile, route: TableRoute, puzzle_lines: list[str], spoil: bool = False
) -> Opened | Spoiler | Missing:
    """Return the route's match, or why there is none.

    With `spoil`, a position opens even if it shows a daily deal that is still to be played.
    """
    match route:
        case Play():
            opened = _open_link(profile, route, spoil)
            if route.link.shared and isinstance(opened, Opened):
                hand_out.let_begin(profile, opened.match)
            return opened
        case CupLink():
            return open_cup(profile, route)
        case DailyDeal(day, lines):
            match = daily.open_day(profile, day and arrived(day, profile.now()))
            return boards.join_board(profile, match, lines) if lines else Opened(match)
        case GuidedGame(game, _, back_to):
            is_kept = bool(back_to and profile.games.version(back_to))
            return _with_own_face(profile, open_lesson(game, back_to=back_to if is_kept else ""))
        case NumberedVisit(number):
            return Opened(open_visit(profile, number))
        case PuzzlePosition(record):
            return _with_own_face(profile, PuzzleTry(puzzle_at(record)).start())
        case NumberedPuzzle(number):
            if (index := read_number(number) - 1) >= len(puzzle_lines):
                return Missing.PUZZLE_FILE
            return _with_own_face(profile, PuzzleTry(read_puzzle(puzzle_lines[index])).start())
    assert_never(route)


def reopen(profile: Profile, route: TableRoute, id: str, reloaded: bool) -> Opened | Missing | None:
    """Return what became of the match that a history entry showed, if that is known."""
    if not isinstance(route, Play | CupLink):
        return None
    match = profile.games.get(id)
    if isinstance(route, Play):
        link = route.link
        if id == LESSON_ID:
            return _with_own_face(
                profile, open_lesson(link.game.name, link.record, link.fields.get("back", ""))
            )
        if reloaded and not id and link.record:
            # Chromium drops an entry's state if the address changes while a reload is under way.
            players = positions.setup_of(profile, link).players
            match = next(iter(positions.kept_through(profile, link.record, players)), None)
    if not match:
        return Missing.DELETED_MATCH if profile.games.was_deleted(id) else None
    if daily.has_given_way(profile, match):
        return Opened(daily.open_day(profile))
    return positions.with_way_back(profile, match)


def _with_own_face(profile: Profile, scripted: Match) -> Opened:
    update_own_face(profile, scripted)
    return Opened(scripted)


def _open_link(profile: Profile, route: Play, spoil: bool) -> Opened | Spoiler:
    link = route.link
    lines = route.lines
    record = route.link.record
    setup = positions.setup_of(profile, link)
    if not record:
        return Opened(positions.open_any_deal(profile, link, setup))
    if route.friends:
        return friends.open_link(profile, route.friends, record, setup.players)

    kept = sorted(positions.kept_through(profile, record, setup.players), key=_original_first)
    if lines:  # A cup or a visit that happens to have this deal takes no board.
        kept = [match for match in kept if match.allows.sharing]
    day = day_of(record, profile.now())
    is_unplayed_day = bool(day) and day not in profile.daily_scores().scores
    is_at_start = not record.moves and setup.players[0].human
    match = None
    if day and is_at_start and (lines or is_unplayed_day):
        match = daily.open_day(profile, day)
    elif is_unplayed_day and not (kept or spoil):
        return Spoiler(day)
    elif lines and not record.moves:
        match = boards.own_game(profile, kept, record, setup.players)
    if not match:
        match = positions.open_position(
            profile, link, record, setup, kept, practice=is_unplayed_day
        )
    if lines:
        return boards.join_board(profile, match, lines)
    return positions.with_way_back(profile, match)


def _original_first(match: Match) -> tuple[bool, bool]:
    return not match.flags.begun, match.flags.practice
