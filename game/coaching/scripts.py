"""The lessons' deals: each is the last few turns of one game."""

from typing import NamedTuple


class Script(NamedTuple):
    kinds: tuple[str, ...]
    deal: int
    opening: str  # cards played already
    ideas: tuple[str, ...]  # Whoever follows the guide meets one each turn, in this order.


SCRIPTS = {
    "ten-solo": Script(
        ("human",),
        1888,
        "2D QC 8D AS 7H 5C 7C 4D TD 3H TS 9D JC AD KS 4S 5S 7D TC",
        ("ten", "face", "idle", "steal", "red"),
    ),
    "ten": Script(
        ("human", "easy", "medium", "hard"),
        825,
        "QS 6C 3H 5C 2D 6D 2C 3S",
        ("ten", "flip", "aces", "target"),
    ),
    "jiezhugan": Script(
        ("easy", "human"),
        41,
        "9H 9D TC 8S 5H 2H 2D 5C TD 9C 3S KC KS 3D AH 9S 3C 3H 8D 4C 6D 6C 8C JH JD 2C 5D 5S 2S TS "
        "4H TH JC QS 8H 6H QC JS 7D 4D 7S KD AC QH QD",
        ("match", "lay", "longer", "pile"),
    ),
}
