"""Everything that one player does and keeps: starting games, saving them, counting results."""

from collections.abc import Callable
from random import Random
from typing import Any

from game.play.daily import Diary, Moment, deal_of, read_diary
from game.play.link import Link
from game.play.players import Players, usual_players
from game.play.series import Series, rotated
from game.play.settings import Settings
from game.play.shelf import Shelf
from game.play.sitting import LESSON, SINGLE_GAME, Sitting
from game.play.store import Store
from game.play.totals import Ledger, read_ledger
from game.rules.game import Game
from game.rules.reading import field
from game.rules.record import Record, numbered
from game.rules.ten import TenSolo

FRESH_DEALS = range(100_000_000, 1_000_000_000)  # clear of the daily deals, which are dates
DEALS_REMEMBERED = 1000


def read_seen(data: dict[str, Any]) -> str:
    """Each deal's first six cards, which tell 14 billion decks apart, with spaces between."""
    return field(data, "deals", str)


class Parlour:
    def __init__(self, store: Store, now: Callable[[], Moment], random: Random) -> None:
        self.store = store
        self.now = now
        self.shelf = Shelf(store)
        self.settings = Settings(store)
        self._random = random

    # These are read afresh each time, since another tab may have added to them.

    def ledger(self) -> Ledger:
        return self.store.load("totals", read_ledger) or Ledger(self._new_id(), {})

    def diary(self) -> Diary:
        return self.store.load("daily", read_diary) or Diary({})

    def seen(self) -> str:
        return self.store.load("seen", read_seen) or ""

    def save_seen(self, deals: str) -> None:
        self.store.save("seen", {"deals": deals.strip()[1 - 13 * DEALS_REMEMBERED :]})

    def deal(
        self, game: Game, players: Players, series: Series = SINGLE_GAME, slot: str = "own"
    ) -> Sitting:
        return self._start(numbered(game, self._random.choice(FRESH_DEALS)), players, series, slot)

    def open(self, link: Link) -> Sitting:
        """Continue the game that a link stands for, or else start it."""
        game = link.game
        players = link.players or usual_players(game, self.settings["level"])
        if link.record is None:
            own = self.shelf.get(game.name, "own")
            if own and own.begun and _fits(own, link):
                return own
            return self.deal(game, players, link.series)
        for sitting in self.shelf.unfinished(f"{game.name}:"):
            if sitting.record.to_data() == link.record.to_data() and _fits(sitting, link):
                return sitting
        return self._start(link.record, players, link.series, "guest")

    def new_game(self, old: Sitting) -> Sitting:
        """Another deal for the same table: the series' next game, if this one is over."""
        if old.over and not old.settled:
            self.shelf.drop(old)
            return self.deal(old.game, rotated(old.players), old.tally.moved_round(), old.slot)
        slot = self._make_room(old)
        players = rotated(old.players, -len(old.series.scores))
        return self.deal(old.game, players, Series(old.series.length), slot)

    def try_again(self, old: Sitting, moves: int = 0) -> Sitting:
        """The same deal, from the start or from some move."""
        record = old.record._replace(moves=old.record.moves[:moves])
        return self._start(record, old.players, SINGLE_GAME, self._make_room(old), assisted=True)

    def daily(self) -> Sitting:
        diary = self.diary()
        day = diary.due(self.now())
        kept = self.shelf.unfinished(f"{TenSolo.name}:")
        for sitting in kept + (self.shelf.recent() if day in diary.scores else []):
            if sitting.day == day:
                return sitting
        game = TenSolo(1)
        record, players = numbered(game, deal_of(day)), usual_players(game, "")
        return self._start(record, players, SINGLE_GAME, "daily", day=day)

    def resume(self, sitting: Sitting) -> Sitting:
        return self.shelf.newer_than(sitting) or sitting

    def keep(self, sitting: Sitting) -> None:
        """Save a sitting, and count its result the first time that it has one."""
        if sitting.slot == LESSON:
            return
        if sitting.revision and self.shelf.newer_than(sitting):
            # Two tabs went separate ways, so these are two games.
            sitting.id, sitting.assisted = self._new_id(), True
        now = self.now()
        sitting.revision += 1
        sitting.saved_at = now.ms
        if sitting.over and not sitting.counted and sitting.people:
            sitting.counted = True
            self.store.save("totals", self.ledger().after(sitting, now.ms).to_data())
            if sitting.day:
                diary = self.diary().merged({sitting.day: sitting.scores[0]})
                self.store.save("daily", diary._replace(offset=now.offset)._asdict())
        self.shelf.put(sitting)

    def _make_room(self, old: Sitting) -> str:
        """The slot for the game after `old`: never at the cost of your own unfinished one."""
        if old.slot in ("own", "guest"):
            self.shelf.leave(old)
        own = self.shelf.get(old.game.name, "own")
        return "guest" if own and own.begun else "own"

    def _start(
        self,
        record: Record,
        players: Players,
        series: Series,
        slot: str,
        day: str = "",
        assisted: bool = False,
    ) -> Sitting:
        sitting = Sitting(self._new_id(), record, players, series, slot)
        seen, mark = self.seen(), "".join(record.deck[:6])
        sitting.day = day
        sitting.assisted = assisted or mark in seen or bool(record.moves)
        sitting.counted = sitting.over  # it was played somewhere else
        if mark not in seen:
            self.save_seen(f"{seen} {mark}")
        self.keep(sitting)
        return sitting

    def _new_id(self) -> str:
        return f"{self._random.getrandbits(48):012x}"


def _fits(sitting: Sitting, link: Link) -> bool:
    """Whether the sitting is played in the way that the link asks for."""
    kinds = [player.kind for player in sitting.players]
    table = (sitting.game.seats, sitting.game.rules, sitting.series.length)
    return (not link.players or kinds == [player.kind for player in link.players]) and (
        link.bare or table == (link.game.seats, link.game.rules, link.series.length)
    )
