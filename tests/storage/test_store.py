import pytest

from game.storage.store import PREFIX
from tests.helpers import Tab

SAVE = PREFIX + "game:ten:own"


@pytest.mark.parametrize("name", ["game:ten:own", "totals", "daily", "seen", "settings"])
@pytest.mark.parametrize("text", ['{"v": 1, "gam', '{"v": 2, "new": "form"}', "[]", ""])
def test_what_cannot_be_read_is_set_aside_and_the_rest_loads(name, text):
    first = Tab()
    kept = first.play(first.visit("game=jiezhugan"), 2)
    first.storage[PREFIX + name] = text
    tab = Tab(first.storage, seed=1)
    tab.play(tab.visit("game=ten"))
    tab.play(tab.daily())
    assert tab.warnings == ["notice.set_aside"]
    assert [tab.storage[PREFIX + key] for key in tab.store.names("aside:")] == [text]
    assert tab.visit("game=jiezhugan").id == kept.id


def test_a_damaged_save_is_not_overwritten_when_there_was_no_room_to_move_it():
    tab = Tab()
    tab.storage[SAVE], tab.storage.full = "damaged", True
    match = tab.visit("game=ten")
    tab.storage.full = False
    tab.play(match, 2)
    assert tab.storage[SAVE] == "damaged"


def test_with_storage_full_play_goes_on_with_one_notice():
    tab = Tab()
    tab.storage.full = True
    tab.play(tab.new_game(tab.play(tab.visit("game=ten"))))
    assert (tab.warnings, tab.totals().total("ten").played) == (["notice.unsaved"], 2)
