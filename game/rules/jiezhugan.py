"""Jiezhugan: lay cards in a row, and collect from the last card of the same rank."""

from typing import ClassVar

from game.rules.cards import Card, Cards, blocks
from game.rules.game import Game
from game.rules.moves import Move
from game.rules.options import Switch
from game.rules.state import EventStates, State, Step, collected, laid
from game.rules.view import Event

STARTER = Switch("starter")
NO_CHAIN = Switch("no-chain")
STARTER_ROW = 12


def links(row: Cards, card: Card, chain: bool) -> list[Cards]:
    """Return what laying a card collects, link by link.

    The first link ends with the card itself.
    """
    row = (*row, card)
    end = len(row)
    free: list[str] = []  # ranks further along the row that have yet to serve in a match
    found: list[Cards] = []
    for index in reversed(range(end)):
        rank = row[index][0]
        if rank in free and (found or rank == card[0]):
            free.remove(rank)
            found.append(row[index:end])
            end = index
            if not chain:
                break
        else:
            free.append(rank)
    return found


class Jiezhugan(Game):
    name = "jiezhugan"
    letter = "j"
    seat_counts = range(2, 6)
    options = (STARTER, NO_CHAIN)
    presets: ClassVar = {"standard": (), "long_pole": ("starter",)}
    next_preset = "long_pole"

    @property
    def leading_helps(self) -> bool:
        """Whether seat 0 is the better one. On an empty row the opening card can't capture."""
        return STARTER.value(self.rules)

    @property
    def chains(self) -> bool:
        return not NO_CHAIN.value(self.rules)

    def deal(self, deck: Cards) -> Step:
        dealt = len(deck) - (STARTER_ROW if STARTER.value(self.rules) else 0)
        hands = blocks(deck[:dealt], self.seats)
        return Step(State(hands, deck[dealt:], (), ((),) * self.seats, 0))

    def takes(self, table: Cards, card: Card, target: Card | None = None) -> Cards:
        count = sum(map(len, links(table, card, self.chains)))
        return table[1 - count :] if count else ()

    def _turn(self, state: State, seat: int, move: Move) -> EventStates:
        card = move.card
        found = links(state.table, card, self.chains)
        state = laid(state, card)
        yield Event("played", seat, card), state
        row = state.table
        served = set[Card]()
        for count, link in enumerate(found):
            later = row[row.index(link[0]) + 1 :]
            twin = next(other for other in later if other[0] == link[0][0] and other not in served)
            served |= {link[0], twin}
            state = collected(state, seat, link)
            pair = (link[0], twin)
            yield (
                Event("chained" if count else "captured", seat, card, link, len(link), pair),
                state,
            )
