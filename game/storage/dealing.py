"""Makes new matches. None of these functions changes another match."""

from collections.abc import Iterator
from dataclasses import replace

from game.daily.dates import daily_record
from game.formats.record import Record, numbered
from game.formats.seating import FRIEND, HUMAN
from game.match.credit import Credit
from game.match.match import Match
from game.match.occasions import ByLink, Casual, Daily, Lesson, Occasion, PuzzleTry, Visit
from game.match.progress import Progress
from game.match.table_setup import Setup
from game.rules.cards import FRESH_DEALS
from game.rules.game import Game
from game.seats import Players, kinds_of, rotated, seated
from game.storage.profile import Profile
from game.storage.saving import save

LESSON_ID, PUZZLE_ID = "lesson", "puzzle"


def shuffle(profile: Profile, game: Game) -> Record:
    return numbered(game, profile.random.choice(FRESH_DEALS))


def new_match(profile: Profile, record: Record, players: Players, occasion: Occasion) -> Match:
    """A game that arrives finished ended somewhere else, so it is not counted here."""
    progress = Progress.of(record)
    credit = Credit(counted=progress.turn() is None)
    return Match(profile.new_id(), progress, players, occasion=occasion, credit=credit)


def start(profile: Profile, match: Match) -> Match:
    """Save a game that has just been dealt. It is assisted if its cards are known already."""
    midway = bool(match.record.moves) and not match.friends  # A friend's moves are no help.
    if profile.note_seen(match.record.deck) or midway:
        match.mark_assisted()
    save(profile, match)
    return match


def deal(profile: Profile, setup: Setup) -> Match:
    occasion = ByLink() if FRIEND in kinds_of(setup.players) else Casual()
    match = new_match(profile, shuffle(profile, setup.game), setup.players, occasion)
    return start(profile, replace(match, series=setup.series))


def setup_of(match: Match) -> Setup:
    """Return the table for another game or series, seated as it was at first."""
    players = rotated(match.next_players, -len(match.series.scores))
    return Setup(match.game, players, match.series.afresh())


def is_own(match: Match) -> bool:
    """Whether the game's tile may continue this match."""
    return match.occasion == Casual() and not match.credit.practice


def _own(profile: Profile, game: Game) -> Iterator[Match]:
    return filter(is_own, profile.games.find(Casual().index_key(game)))


def latest_own(profile: Profile, game: Game) -> Match | None:
    return next(_own(profile, game), None)


def last_setup(profile: Profile, game: Game) -> Setup | None:
    """Return the table at which a person last played a game. Its tile and its sheet both use it."""
    own = (match for match in _own(profile, game) if match.people)
    match = next(own, None) or profile.last_set_up(game.name)
    return setup_of(match) if match else None


def practice_copy(profile: Profile, original: Match, progress: Progress) -> Match:
    credit = Credit(copy_of=original.credit.copy_of or original.id, practice=True)
    return start(profile, Match(profile.new_id(), progress, original.next_players, credit=credit))


def daily(profile: Profile, day: str = "") -> Match:
    """Return a day's kept game, or else deal it. The default is the day that is due."""
    due = profile.daily_scores().due(profile.now())
    day = day or due
    occasion = Daily(day, late=day < due)
    kept = min(profile.games.find(day), key=lambda m: (m.credit.practice, not m.over), default=None)
    if not kept:
        return start(profile, new_match(profile, daily_record(day), seated([HUMAN]), occasion))
    if not kept.credit.begun and kept.occasion != occasion:
        save(profile, kept := replace(kept, occasion=occasion))
    return kept


def visit(profile: Profile, occasion: Visit) -> Match:
    game, players, series = occasion.table.setup
    match = new_match(profile, shuffle(profile, game), players, occasion)
    return start(profile, replace(match, series=series))


def visit_under_way(profile: Profile, occasion: Visit) -> Match:
    """Return the latest try if it is unfinished, and otherwise deal another."""
    latest = next(profile.games.find(occasion.index_key(occasion.table.game)), None)
    return latest if latest and not latest.settled else visit(profile, occasion)


def lesson(game: str, reached: Record | None = None) -> Match:
    occasion = Lesson(game)
    progress, players = Progress.of(reached or occasion.start), seated(occasion.script.kinds)
    return Match(LESSON_ID, progress, players, occasion=occasion)


def puzzle_try(occasion: PuzzleTry) -> Match:
    puzzle = occasion.puzzle
    return Match(PUZZLE_ID, Progress.of(puzzle.record), seated(puzzle.kinds), occasion=occasion)
