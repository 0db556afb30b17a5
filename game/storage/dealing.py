"""Makes new matches. None of these functions changes another match."""

from collections.abc import Iterator
from dataclasses import replace

from game.formats.record import Record, numbered
from game.match.flags import Flags
from game.match.match import Match, Played
from game.match.mode import Casual, Mode, tile_key
from game.match.progress import Progress
from game.match.table_setup import Setup
from game.rules.cards import FRESH_DEALS
from game.rules.game import Game
from game.seats import Players, rotated, with_faces
from game.storage.owner import keep_owner
from game.storage.profile import Profile
from game.storage.saving import save


def shuffle(profile: Profile, game: Game) -> Record:
    return numbered(game, profile.random.choice(FRESH_DEALS))


def new_match(profile: Profile, record: Record, players: Players, mode: Mode) -> Match:
    """Return a match that has yet to be saved.

    A game that arrives finished ended somewhere else, so it is not counted here.
    """
    progress = Progress.of(record)
    flags = Flags(counted=progress.turn() is None)
    players = with_faces(players, profile.settings.person.animal)
    return Match(profile.new_id(), progress, players, mode=mode, flags=flags)


def update_own_face(profile: Profile, match: Match) -> None:
    match.set_players(with_faces(match.players, profile.settings.person.animal))
    keep_owner(profile, match)


def start(profile: Profile, match: Match) -> Match:
    """Save a game that has just been dealt. It is assisted if its cards are known already."""
    midway = bool(match.record.moves) and not match.friends  # A friend's moves are no help.
    if profile.note_seen(match.record.deck) or midway:
        match.mark_assisted()
    save(profile, match)
    return match


def deal(profile: Profile, setup: Setup, mode: Mode, record: Record | None = None) -> Match:
    match = new_match(profile, record or shuffle(profile, setup.game), setup.players, mode)
    return start(profile, replace(match, series=setup.series))


def setup_of(match: Match) -> Setup:
    """Return the table for another game or series, seated as it was at first."""
    players = rotated(match.next_players, -len(match.series.scores))
    return Setup(match.game, players, match.series.afresh())


def is_own(match: Match) -> bool:
    """Whether the game's tile may continue this match."""
    return match.mode == Casual() and not match.flags.practice


def _own(profile: Profile, game: Game) -> Iterator[Match]:
    return filter(is_own, profile.games.find(tile_key(game)))


def latest_own(profile: Profile, game: Game) -> Match | None:
    return next(_own(profile, game), None)


def last_setup(profile: Profile, game: Game) -> Setup | None:
    """Return the table at which a person last played a game. Its tile and its sheet both use it."""
    own = (match for match in _own(profile, game) if match.people)
    match = next(own, None) or profile.last_set_up(game.name)
    return setup_of(match) if match else None


def practice_copy(profile: Profile, original: Match, progress: Progress) -> Match:
    flags = Flags(copy_of=original.flags.copy_of or original.id, practice=True)
    return start(profile, Match(profile.new_id(), progress, original.next_players, flags=flags))


def split_off(profile: Profile, match: Match) -> Match:
    """Return a series' present game, with any board, as a match of its own."""
    if match.over:
        mode = Casual(from_link=True)
        flags = match.flags._replace(result=None)
    else:
        mode = Casual()
        flags = match.flags._replace(copy_of="")
    id = profile.new_id()
    return Match(id, match.progress, match.players, mode=mode, flags=flags, board=match.board)


def copy_of_game(profile: Profile, played: Played) -> Match:
    """Return an earlier game of a series as a match of its own."""
    copy = new_match(profile, played.record, played.players, Casual(from_link=True))
    copy.set_flags(played.flags._replace(result=None))
    return copy
