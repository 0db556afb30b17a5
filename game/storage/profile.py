"""Everything that one player does and keeps: starting games, saving them, counting results."""

from collections.abc import Callable
from random import Random
from typing import Any

from game.formats.links import Link
from game.formats.reading import field
from game.formats.record import Record, numbered
from game.match.daily import Diary, Moment, deal_of, read_diary
from game.match.match import LESSON, SINGLE_GAME, Match
from game.match.seats import Players, usual_players
from game.match.series import Series, rotated
from game.rules.game import Game
from game.rules.ten import TenSolo
from game.storage.saved_games import SavedGames
from game.storage.settings import Settings
from game.storage.store import Store
from game.storage.totals import Totals, read_totals

FRESH_DEALS = range(100_000_000, 1_000_000_000)  # clear of the daily deals, which are dates
DEALS_REMEMBERED = 1000


def read_seen(data: dict[str, Any]) -> str:
    """Each deal's first six cards, which tell 14 billion decks apart, with spaces between."""
    return field(data, "deals", str)


class Profile:
    def __init__(self, store: Store, now: Callable[[], Moment], random: Random) -> None:
        self.store = store
        self.now = now
        self.games = SavedGames(store)
        self.settings = Settings(store)
        self._random = random

    # These are read afresh each time, since another tab may have added to them.

    def totals(self) -> Totals:
        return self.store.load("totals", read_totals) or Totals(self._new_id(), {})

    def diary(self) -> Diary:
        return self.store.load("daily", read_diary) or Diary({})

    def seen(self) -> str:
        return self.store.load("seen", read_seen) or ""

    def save_seen(self, deals: str) -> None:
        self.store.save("seen", {"deals": deals.strip()[1 - 13 * DEALS_REMEMBERED :]})

    def deal(
        self, game: Game, players: Players, series: Series = SINGLE_GAME, slot: str = "own"
    ) -> Match:
        return self._start(numbered(game, self._random.choice(FRESH_DEALS)), players, series, slot)

    def open(self, link: Link) -> Match:
        """Continue the game that a link stands for, or else start it."""
        game = link.game
        players = link.players or usual_players(game, self.settings["level"])
        if link.record is None:
            own = self.games.get(game.name, "own")
            if own and own.begun and _fits(own, link):
                return own
            return self.deal(game, players, link.series)
        for match in self.games.unfinished(f"{game.name}:"):
            if match.record.to_data() == link.record.to_data() and _fits(match, link):
                return match
        return self._start(link.record, players, link.series, "guest")

    def new_game(self, old: Match) -> Match:
        """Another deal for the same table: the series' next game, if this one is over."""
        if old.over and not old.settled:
            self.games.drop(old)
            return self.deal(old.game, rotated(old.players), old.tally.moved_round(), old.slot)
        slot = self._make_room(old)
        players = rotated(old.players, -len(old.series.scores))
        return self.deal(old.game, players, Series(old.series.length), slot)

    def try_again(self, old: Match, moves: int = 0) -> Match:
        """The same deal, from the start or from some move."""
        record = old.record._replace(moves=old.record.moves[:moves])
        return self._start(record, old.players, SINGLE_GAME, self._make_room(old), assisted=True)

    def daily(self) -> Match:
        diary = self.diary()
        day = diary.due(self.now())
        kept = self.games.unfinished(f"{TenSolo.name}:")
        for match in kept + (self.games.recent() if day in diary.scores else []):
            if match.day == day:
                return match
        game = TenSolo(1)
        record, players = numbered(game, deal_of(day)), usual_players(game, "")
        return self._start(record, players, SINGLE_GAME, "daily", day=day)

    def resume(self, match: Match) -> Match:
        return self.games.newer_than(match) or match

    def keep(self, match: Match) -> None:
        """Save a match, and count its result the first time that it has one."""
        if match.slot == LESSON:
            return
        if match.revision and self.games.newer_than(match):
            # Two tabs went separate ways, so these are two games.
            match.id, match.assisted = self._new_id(), True
        now = self.now()
        match.revision += 1
        match.saved_at = now.ms
        if match.over and not match.counted and match.people:
            match.counted = True
            self.store.save("totals", self.totals().after(match, now.ms).to_data())
            if match.day:
                diary = self.diary().merged({match.day: match.scores[0]})
                self.store.save("daily", diary._replace(offset=now.offset)._asdict())
        self.games.put(match)

    def _make_room(self, old: Match) -> str:
        """The slot for the game after `old`: never at the cost of your own unfinished one."""
        if old.slot in ("own", "guest"):
            self.games.leave(old)
        own = self.games.get(old.game.name, "own")
        return "guest" if own and own.begun else "own"

    def _start(
        self,
        record: Record,
        players: Players,
        series: Series,
        slot: str,
        day: str = "",
        assisted: bool = False,
    ) -> Match:
        match = Match(self._new_id(), record, players, series, slot)
        seen, mark = self.seen(), "".join(record.deck[:6])
        match.day = day
        match.assisted = assisted or mark in seen or bool(record.moves)
        match.counted = match.over  # it was played somewhere else
        if mark not in seen:
            self.save_seen(f"{seen} {mark}")
        self.keep(match)
        return match

    def _new_id(self) -> str:
        return f"{self._random.getrandbits(48):012x}"


def _fits(match: Match, link: Link) -> bool:
    """Whether the match is played in the way that the link asks for."""
    kinds = [player.kind for player in match.players]
    table = (match.game.seats, match.game.rules, match.series.length)
    return (not link.players or kinds == [player.kind for player in link.players]) and (
        link.bare or table == (link.game.seats, link.game.rules, link.series.length)
    )
