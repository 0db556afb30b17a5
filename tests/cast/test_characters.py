from itertools import product

from game.cast.characters import characters
from game.players.levels import LEVELS
from game.seats import rotated, seated


def test_each_level_has_its_own_character():
    assert [characters(seated(["human", level]))[1] for level in LEVELS] == [
        "bao",
        "mei",
        "fu",
        "lan",
    ]


def test_no_character_sits_twice_and_each_follows_its_player_round_the_table():
    for kinds in product(("human", "easy", "expert"), repeat=5):
        cast = characters(seated(kinds))
        assert len(set(cast.values())) == 5 - kinds.count("human")
        moved = characters(rotated(seated(kinds)))
        assert moved == {(seat - 1) % 5: name for seat, name in cast.items()}
