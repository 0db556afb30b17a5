import pytest

from game.storage.store import PREFIX, Store
from tests.tab import Tab
from tools.memory_storage import MemoryStorage, MemoryTabStorage


@pytest.mark.parametrize(
    "name", ["match:1", "results", "daily", "seen", "settings", "game:ten:own"]
)
@pytest.mark.parametrize("text", ['{"v": 1, "gam', '{"v": 2, "new": "form"}', "[]", ""])
def test_what_cannot_be_read_is_set_aside_and_the_rest_loads(name, text):
    first = Tab()
    kept = first.start("game=jiezhugan", 2)
    first.storage[PREFIX + name] = text
    tab = Tab(first.storage, seed=1)
    tab.start("game=ten")
    tab.go("#/daily")
    tab.play()
    assert (len(tab.listed()), tab.warnings) == (3, ["notice.set_aside"])
    assert [tab.storage[PREFIX + key] for key in tab.store.names("aside:")] == [text]
    assert tab.visit("game=jiezhugan").id == kept.id


def test_damaged_text_is_not_overwritten_until_there_is_room_to_set_it_aside():
    tab = Tab()
    tab.storage[PREFIX + "results"] = "damaged"
    tab.storage.full = True
    tab.start("game=ten")
    assert tab.storage[PREFIX + "results"] == "damaged"
    tab.storage.full = False
    tab.start("game=ten")
    assert "damaged" in tab.storage.values()
    assert Tab(tab.storage).played("ten") == 2


def test_with_storage_full_play_goes_on_with_one_notice_and_is_stored_once_there_is_room():
    tab = Tab()
    tab.storage.full = True
    for _ in range(2):
        tab.start("game=ten")
    assert (tab.warnings, tab.played("ten")) == (["notice.unsaved"], 2)
    tab.reload()
    tab.storage.full = False
    tab.visit("game=ten")
    later = Tab(tab.storage)
    assert (later.played("ten"), len(later.listed())) == (2, 2)


def test_what_was_refused_never_overwrites_another_tabs_later_write():
    storage = MemoryStorage()
    one, two = (Store(storage, MemoryTabStorage(), print) for _ in range(2))
    storage.full = True
    one.save("score", {"by": "one"})
    storage.full = False
    two.save("score", {"by": "two"})
    one.save("other", {})
    assert [store.load("score", dict)["by"] for store in (one, two)] == ["two", "two"]


@pytest.mark.parametrize("text", ["a frame", "[]", '{"a": 1}', '{"a": {"text": 1, "over": ""}}'])
def test_a_window_name_that_is_not_ours_is_ignored(text):
    own = MemoryTabStorage()
    own.write(text)
    assert Store(MemoryStorage(), own, print).all_saved
