"""Jiezhugan: lay cards in a row, and collect from the last card of the same rank."""

from game.rules.cards import Card, Cards, Move, blocks
from game.rules.game import Event, EventStates, Game, State, Step, collected, laid

STARTER_ROW = 12


def links(row: Cards, card: Card, chain: bool) -> list[Cards]:
    """What laying a card collects, link by link. The first link ends with the card itself."""
    row = (*row, card)
    end = len(row)
    free: list[str] = []  # ranks further along the row that have yet to serve in a match
    found: list[Cards] = []
    for place in reversed(range(end)):
        rank = row[place][0]
        if rank in free and (found or rank == card[0]):
            free.remove(rank)
            found.append(row[place:end])
            end = place
            if not chain:
                break
        else:
            free.append(rank)
    return found


class Jiezhugan(Game):
    name = "jiezhugan"
    seat_counts = range(2, 6)
    house_rules = ("starter", "no-chain")
    leading_helps = False  # an opening card can't capture

    @property
    def chains(self) -> bool:
        return "no-chain" not in self.rules

    def deal(self, deck: Cards) -> Step:
        dealt = len(deck) - (STARTER_ROW if "starter" in self.rules else 0)
        hands = blocks(deck[:dealt], self.seats)
        return Step(State(hands, deck[dealt:], (), ((),) * self.seats, 0))

    def takes(self, table: Cards, move: Move) -> Cards:
        count = sum(map(len, links(table, move, self.chains)))
        return table[1 - count :] if count else ()

    def _turn(self, state: State, seat: int, move: Move) -> EventStates:
        found = links(state.table, move, self.chains)
        state = laid(state, move)
        yield Event("played", seat, move), state
        for count, link in enumerate(found):
            state = collected(state, seat, link)
            yield Event("chained" if count else "captured", seat, move, link, len(link)), state
