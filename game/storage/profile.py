"""All that one player has stored."""

import re
from collections.abc import Callable, Set
from random import Random
from typing import Any

from game.formats.fields import field, list_field, require
from game.formats.seating import FRIEND
from game.match.match import Match
from game.match.save_format import ReadMode, write_match
from game.people import IDS, Person
from game.results.daily_scores import DailyScores
from game.results.envelopes import Envelopes
from game.results.moment import Moment
from game.results.total import Total
from game.rules.cards import Cards
from game.storage.saved_games import SavedGames
from game.storage.settings import Settings
from game.storage.store import Store, appended, joined
from game.storage.stored_log import StoredLog

SIX_CARDS = re.compile("[0-9A-Z]{12}")
MOST_PUZZLES = 10_000


def deck_key(deck: Cards) -> str:
    """Return the first six cards, which tell 14 billion decks apart."""
    return "".join(deck[:6])


def read_seen(data: dict[str, Any]) -> str:
    return " ".join(SIX_CARDS.findall(field(data, "deals", str)))


def read_solved(data: dict[str, Any]) -> frozenset[int]:
    solved = frozenset(list_field(data, "solved", int))
    require(data, "solved", all(0 < number < MOST_PUZZLES for number in solved))
    return solved


class Profile:
    """Everything is read afresh each time, since another tab may have added to it."""

    def __init__(
        self, store: Store, now: Callable[[], Moment], random: Random, read_mode: ReadMode
    ) -> None:
        self.store = store
        self.now = now
        self.random = random
        self.games = SavedGames(store, read_mode)
        self.log = StoredLog(store, self.games, now)
        self.settings = Settings(store)

    def new_id(self) -> str:
        return f"{self.random.getrandbits(48):012x}"

    def identify(self, animal: str) -> Person:
        """Return the device's owner, who is given an id and this animal if they have none."""
        if not self.settings.person.id:
            self.settings["id"] = str(self.random.choice(IDS))
        if not self.settings.person.animal:
            self.settings["given_animal"] = animal
        return self.settings.person

    def total(self, game: str) -> Total:
        return self.log.figures().totals[game]

    def has_played(self) -> bool:
        """Whether anyone has played a card on this device, or been through the first lesson."""
        if self.settings["has_learned"] == "yes" or self.log.figures().played:
            return True
        return any(match.decisions() for match in self.games.listed())

    def daily_scores(self) -> DailyScores:
        return self.log.figures().daily

    def envelopes(self) -> Envelopes:
        return self.log.figures().envelopes

    def seen(self) -> str:
        return self.store.load("seen", read_seen) or ""

    def note_seen(self, deck: Cards) -> bool:
        """Return whether the deck had been seen before."""
        seen = self.seen()
        mark = deck_key(deck)
        if mark not in seen:
            self.store.save("seen", {"deals": appended(seen, mark)})
        return mark in seen

    def add_seen(self, others: str) -> None:
        if others:
            self.store.save("seen", {"deals": joined(others, self.seen())})

    def solved(self) -> frozenset[int]:
        return self.store.load("puzzles", read_solved) or frozenset()

    def add_solved(self, numbers: Set[int]) -> None:
        if numbers:
            self.store.save("puzzles", {"solved": sorted(self.solved() | numbers)})

    def last_set_up(self, sheet: str) -> Match | None:
        """Return the match last dealt from the setup sheet for a game, or for several people."""
        return self.store.load(f"setup:{sheet}", self.games.read)

    def remember_set_up(self, match: Match) -> None:
        if len(match.people + match.friends) > 1:
            self.store.save(f"setup:{FRIEND}", write_match(match))
        if not match.friends:
            self.store.save(f"setup:{match.game.name}", write_match(match))
