"""Merges saved games from elsewhere with the kept ones. No move is ever dropped.

A game from elsewhere that is      is
  not as far as a kept copy          dropped, and the copy takes its marks
  further than a kept copy           stored in that copy's place, with the marks of both
  neither                            stored beside them
"""

from collections.abc import Iterable
from dataclasses import replace
from zlib import crc32

from game.match.match import Match, Version, deal_key
from game.match.mode import Casual
from game.match.series import SINGLE_GAME
from game.storage.saved_games import SavedGames

MOST_REVISIONS = 10**9  # leaves an imported match room for every later save
FAMILY = slice(-4, None)  # The ids of copies that went separate ways still end alike.


def merge_games(games: SavedGames, matches: Iterable[Match], now: int) -> int:
    """Return how many of the matches were new, or further on."""
    ids = games.stored_ids()
    added = 0
    for theirs in matches:
        added += _merge(games, ids, theirs, now)
    games.rebuild_index()
    return added


def _merge(games: SavedGames, ids: list[str], theirs: Match, now: int) -> bool:
    """Return whether the match was stored. `ids` gains any new one."""
    copies = _copies(games, ids, theirs)
    revision = min(theirs.version.revision, MOST_REVISIONS)
    saved_at = min(theirs.version.saved_at, now)
    for ours in copies:
        if ours.reached(theirs.record):
            ours.merge_copy(theirs)
            if games.differs(ours):
                games.put(ours)
            _keep_board(games, ids, theirs, further=ours, now=now)
            return False
    for ours in copies:
        if theirs.reached(ours.record):
            theirs.merge_copy(ours)
            version = Version(max(revision, ours.version.revision + 1), saved_at)
            games.put_as_it_is(replace(theirs, id=ours.id, version=version))
            _keep_board(games, ids, ours, further=theirs, now=now)
            return True
    id = theirs.id
    while id in ids:
        id = f"{crc32(f'{id} {theirs.record.to_data()}'.encode()):08x}{id[FAMILY]}"
    ids.append(id)
    games.put_as_it_is(replace(theirs, id=id, version=Version(revision, saved_at)))
    return True


def _keep_board(games: SavedGames, ids: list[str], behind: Match, further: Match, now: int) -> None:
    """Where one copy of a series has left a game with a board, keep that game on its own."""
    if behind.board and behind.series.length > 1 and behind.record.deck != further.record.deck:
        alone = replace(
            behind,
            id=behind.deal_key,
            mode=Casual(from_link=True),
            series=SINGLE_GAME,
            earlier=(),
            flags=behind.flags._replace(result=None),
        )
        _merge(games, ids, alone, now)


def _copies(games: SavedGames, ids: list[str], match: Match) -> list[Match]:
    """Return the kept matches that began as this one did, the one with its id first."""
    family = sorted((id for id in ids if id[FAMILY] == match.id[FAMILY]), key=match.id.__ne__)
    copies = list(filter(None, map(games.get, family)))
    if match.remote or match.board:  # One link, opened on two devices, has an id on each.
        for deal in match.mode.deals(match.record):
            alike = games.find(deal_key(deal, match.players))
            copies += (other for other in alike if _is_same_link(match, other))
    return copies


def _is_same_link(match: Match, other: Match) -> bool:
    if match.remote and other.remote:
        return match.people == other.people or match.asking or other.asking
    if not (match.board and other.board) or match.series.length > 1 or other.series.length > 1:
        return False
    links = {copy.mode.invitation(copy.record, copy.players, {}) for copy in (match, other)}
    has_played = any(board.own_line.entries for board in (match.board, other.board))
    if len(links) > 1 or (has_played and match.board.owner.id != other.board.owner.id):
        return False
    return match.board.length > 1 or match.flags.practice == other.flags.practice
