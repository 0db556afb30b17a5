"""One player's records: dealing a game, saving it, and counting its result."""

from collections.abc import Callable
from random import Random
from typing import Any

from game.formats.fields import field, list_field
from game.formats.record import Record, daily_record, numbered
from game.formats.seating import HUMAN
from game.match.daily import DAY, DailyScores, Moment, read_daily_scores
from game.match.friend import rematch
from game.match.match import SINGLE_GAME, Match, deal_key
from game.match.modes import Origin
from game.match.puzzles.attempt import Attempt
from game.match.save_format import read_match, write_match
from game.match.seats import Players, seated
from game.match.series import Series, rotated
from game.rules.cards import FRESH_DEALS
from game.rules.game import Game
from game.storage.recent_keys import appended
from game.storage.saved_games import SavedGames
from game.storage.settings import Settings
from game.storage.store import Store
from game.storage.totals import Totals, read_totals


def read_seen(data: dict[str, Any]) -> str:
    """Each deal's first six cards, which tell 14 billion decks apart, with spaces between."""
    return field(data, "deals", str)


def read_solved(data: dict[str, Any]) -> set[int]:
    """The numbers of puzzles."""
    return set(list_field(data, "solved", int))


class Profile:
    def __init__(self, store: Store, now: Callable[[], Moment], random: Random) -> None:
        self.store = store
        self.now = now
        self.games = SavedGames(store)
        self.settings = Settings(store)
        self._random = random

    # These are read afresh each time, since another tab may have added to them.

    def totals(self) -> Totals:
        return self.store.load("results", read_totals) or Totals(self._new_id(), {})

    def daily_scores(self) -> DailyScores:
        return self.store.load("daily", read_daily_scores) or DailyScores({})

    def seen(self) -> str:
        return self.store.load("seen", read_seen) or ""

    def solved(self) -> set[int]:
        return self.store.load("puzzles", read_solved) or set()

    def add_solved(self, numbers: set[int]) -> None:
        if numbers:
            self.store.save("puzzles", {"solved": sorted(self.solved() | numbers)})

    def last_setup(self, game: str) -> Match | None:
        return self.store.load(f"setup:{game}", read_match)

    # Each of these gives a saved match. None of them touches another.

    def deal(self, game: Game, players: Players, series: Series = SINGLE_GAME) -> Match:
        return self.begin(self.new_match(self._shuffle(game), players, series))

    def deal_from_setup(self, game: Game, players: Players, series: Series) -> Match:
        """The table is remembered, apart from the match, for the next time."""
        match = self.deal(game, players, series)
        self.store.save(
            f"setup:{game.name if match.friend is None else 'friend'}", write_match(match)
        )
        return match

    def deal_again(self, old: Match) -> Match:
        """A new game or series for the same table, seated as it was at first."""
        players = rotated(old.players, -len(old.series.scores))
        return self.deal(old.game, players, old.series.afresh())

    def rematch(self, old: Match) -> Match:
        """The friend may have begun it already."""
        record, players, wins = rematch(old)
        if kept := next(self.games.find(deal_key(record, players)), None):
            return kept
        match = self.new_match(record, players)
        match.wins, match.begun = wins, True
        return self.begin(match)

    def practise(self, original: Match, moves: int) -> Match:
        """A copy of a game after so many of its moves."""
        record = original.record._replace(moves=original.record.moves[:moves])
        copy = self.new_match(record, original.players)
        copy.practice, copy.copy_of = True, original.copy_of or original.id
        return self.begin(copy)

    def daily(self, day: str = "") -> Match:
        """By default, the one that is due."""
        due = self.daily_scores().due(self.now())
        day = day or due
        match = min(self.games.find(day), key=lambda m: (m.practice, not m.over), default=None)
        if match and (match.begun or match.late == (day < due)):
            return match
        if not match:
            record = daily_record(day)
            match = self.begin(self.new_match(record, seated([HUMAN]), origin="daily", day=day))
        match.late = day < due
        self.save(match)
        return match

    def next_game(self, match: Match) -> None:
        match.next_game(self._shuffle(match.game))
        self.begin(match)

    def stop_series(self, match: Match) -> None:
        """A game that it was in the middle of is kept on its own."""
        if not match.over and match.decisions():
            single = self.new_match(match.record, match.players)
            single.begun, single.assisted, single.practice = True, match.assisted, match.practice
            single.levels_used = match.levels_used
            self.save(single)
        match.stop_series()

    def save(self, match: Match) -> None:
        """Save a match, and count its game if that has just ended."""
        if isinstance(match, Attempt) and match.solved and not match.automatic:
            self.add_solved({match.puzzle.number} - {0})
        if not match.mode.saved:
            return
        now = self.now()
        counting = match.over and not match.counted and bool(match.people)
        if counting:
            self.mark_if_practice(match)
            others = self.games.find(match.deal_key)
            match.assisted |= any(other.begun and other.id != match.id for other in others)
        match.counted = match.over
        match.revision += 1
        match.saved_at = now.ms
        self.games.put(match)
        if counting and match.mode.counted:
            self.store.save("results", self.totals().after(match, now.ms).to_data())
            if match.day:
                self._count_daily(match, now)

    def _count_daily(self, match: Match, now: Moment) -> None:
        """One that was begun on its day may be finished on the next."""
        late = match.late or match.day < (now.date - DAY).isoformat()
        played = DailyScores({match.day: match.scores[0]}, late=(match.day,) if late else ())
        self.store.save(
            "daily", self.daily_scores().merged(played)._replace(offset=now.offset)._asdict()
        )

    def mark_if_practice(self, match: Match) -> None:
        """A deal's first result stands, so a game on a deal that has one is practice."""
        if match.counted:
            return
        if match.day:
            match.practice |= match.day in self.daily_scores().scores
        else:
            match.practice |= match.deal_key in self.totals().counted

    def new_match(
        self,
        record: Record,
        players: Players,
        series: Series = SINGLE_GAME,
        origin: Origin = "dealt",
        day: str = "",
    ) -> Match:
        match = Match(self._new_id(), record, players, series, origin)
        match.day = day
        return match

    def begin(self, match: Match) -> Match:
        seen, mark = self.seen(), "".join(match.record.deck[:6])
        midway = bool(match.record.moves) and match.friend is None  # a friend's moves are no help
        match.assisted = mark in seen or midway
        if mark not in seen:
            self.store.save("seen", {"deals": appended(seen, mark)})
        self.save(match)
        return match

    def _shuffle(self, game: Game) -> Record:
        return numbered(game, self._random.choice(FRESH_DEALS))

    def _new_id(self) -> str:
        return f"{self._random.getrandbits(48):012x}"
