"""What was set aside comes back. The sample is what format 3's release did to its own storage."""

import json

import pytest

from game.storage.store import PREFIX
from tests.storage.samples import EVENING, THIRD_DAY, Refusing, contents, failing_from, stored
from tests.tab import Tab
from tools.memory_storage import MemoryStorage


def test_a_doubled_par_a_time_too_long_and_an_unknown_setting_all_come_back():
    tab = Tab(MemoryStorage(stored("v3-set-aside")), at=EVENING)
    solo = [result for result in tab.profile.log.read().results if result.game == "ten-solo"]
    assert [(one.score, one.par) for one in solo] == [(175, 0), (126, 0), (132, 221)]
    assert (tab.played(), tab.played("ten"), tab.played("jiezhugan")) == (3, 1, 1)
    assert {match.game.name for match in tab.listed()} == {"ten-solo", "jiezhugan"}
    assert tab.profile.settings.stored() == {"name": "阿嬤", "speed": "fast"}
    assert (tab.store.aside(), tab.warnings) == ([], [])


def test_nothing_leaves_its_place_aside_while_storage_is_full():
    for write in range(1, 12):
        tab = Tab(Refusing(), at=EVENING)
        tab.storage.update(stored("v3-set-aside"))
        failing_from(tab, write, OSError, 999)
        tab.reload()
        later = contents(Tab(MemoryStorage(tab.storage), at=EVENING))
        assert (len(later["results"]), len(later["games"])) == (5, 3)


@pytest.mark.parametrize("sample", ["v2-every-field", "v3"])
def test_any_record_that_was_set_aside_comes_back(sample):
    whole = contents(Tab(MemoryStorage(stored(sample)), at=THIRD_DAY))
    for key, text in stored(sample).items():
        storage = MemoryStorage(stored(sample))
        storage[key.replace(PREFIX, PREFIX + "aside:") + ":0"] = text
        del storage[key]
        again = contents(Tab(storage, at=THIRD_DAY))
        for part in ("results", "balance", "seen", "puzzles", "settings"):
            assert again[part] == whole[part], (key, part)
        assert all(game in again["games"] for game in whole["games"]), key


def test_whole_lines_are_taken_from_a_part_that_was_cut_off():
    (text,) = (text for key, text in stored("v3-set-aside").items() if "aside:log:7" in key)
    cut = text[: text.index("132/221") + 2]
    tab = Tab(MemoryStorage({PREFIX + "aside:log:7:0": cut}), at=EVENING)
    assert [result.score for result in tab.profile.log.read().results] == [175, 126]


def test_a_setting_that_is_not_known_costs_that_setting_alone_and_stays_stored():
    settings = {"v": 1, "speed": "fast", "sort": "by-luck", "sound": [], "tint": "on"}
    tab = Tab(MemoryStorage({PREFIX + "settings": json.dumps(settings)}))
    chosen = tab.profile.settings
    assert (chosen["speed"], chosen["sort"], tab.warnings) == ("fast", "rank", [])
    chosen["talk"] = "off"
    assert json.loads(tab.storage[PREFIX + "settings"]) == settings | {"talk": "off"}


def test_a_line_that_still_cannot_be_read_stays_aside():
    (text,) = (text for key, text in stored("v3-set-aside").items() if "aside:log:7" in key)
    damaged = text.replace("132/221", "1x2/221")
    tab = Tab(MemoryStorage({PREFIX + "aside:log:7:0": damaged}), at=EVENING)
    assert (tab.played(), ["1x2/221" in node.text for node in tab.store.aside()]) == (2, [True])


def test_what_is_set_aside_leaves_its_own_place():
    tab = Tab(MemoryStorage({PREFIX + "puzzles": "{"}))
    assert (tab.profile.solved(), PREFIX + "puzzles" in tab.storage) == (frozenset(), False)
