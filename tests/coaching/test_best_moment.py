from game.coaching.best_moment import catches
from tests.tab import Tab


def test_a_catch_is_a_flip_only_if_the_flipped_card_made_it():
    match = Tab().start("game=ten&deal=1")
    seen = set()
    for moves, move in enumerate(match.record.moves, 1):
        for catch in catches(match, moves):
            assert catch.flipped == (catch.cards[-1] != move.card)
            seen.add(catch.flipped)
    assert seen == {False, True}
