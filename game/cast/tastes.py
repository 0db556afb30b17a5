"""Which cards each of the cast likes to play, when several are worth the same."""

from game.players.levels import Taste

TASTES: dict[str, Taste] = {
    "bao": lambda card: card[0] in "JQK",  # She likes to show the pictures.
    "mei": lambda card: card[1] == "C",  # Clubs are plum blossom, as her name is.
    "fu": lambda card: card[0] == "4",  # Four is unlucky, so he gets rid of it.
    "lan": lambda card: card[1] in "DC",  # She holds on to her hearts and spades.
    "lin": lambda card: card[1] == "S",  # He begins with the first suit.
}
