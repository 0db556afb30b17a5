"""For searches. Only ranks matter, so a hand or a row is a string of them."""

from collections.abc import Iterable

from game.rules.cards import Card
from game.rules.jiezhugan import links


def ranks(cards: Iterable[Card]) -> str:
    return "".join(card[0] for card in cards)


def kept(row: str, rank: str, chains: bool) -> int:
    """Return how much of the row a capture by this rank leaves; or -1 if it captures nothing."""
    index = row.rfind(rank)
    if chains and index > 0 and len(set(row)) < len(row):
        return len(row) + 1 - sum(map(len, links(tuple(row), rank, chain=True)))
    return index
