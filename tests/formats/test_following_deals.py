"""Links that were sent rely on these deals, so they never change."""

from game.formats.record import numbered
from game.friends import rematch
from game.rules.ten import Ten
from game.shared_table import hands


def test_a_rematch_and_a_shared_tables_next_game_follow_as_they_always_have():
    first = numbered(Ten(2), 7)
    assert rematch.next_deal(first).deal == 742433034
    assert hands.next_deal(first).deal == 470833229
