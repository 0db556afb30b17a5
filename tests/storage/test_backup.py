import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.errors import Refusal
from game.storage import backup
from tests.formats.test_record import anything
from tests.helpers import CASES, Memory, Tab


def lived_in(seed):
    tab = Tab(seed=seed)
    tab.settings["speed"] = "fast"
    tab.play(tab.daily())
    tab.play(tab.visit("game=ten&series=2"))
    tab.play(tab.visit("game=jiezhugan"), 5)
    return tab


def test_importing_merges_and_twice_changes_nothing():
    here, file = lived_in(1), backup.export(lived_in(2)).encode()
    own = here.games.get("jiezhugan", "own")
    backup.merge(here, file)
    once = dict(here.storage)
    backup.merge(here, file)
    backup.merge(here, backup.export(here).encode())
    assert here.storage == once
    assert here.totals().total("ten").played == 2
    assert len(here.games.waiting()) == 4
    assert here.visit("game=jiezhugan").id == own.id


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_new_phone_gets_everything(codec):
    old, new = lived_in(1), Tab(seed=2)
    backup.merge(new, backup.export(old).replace("\n", "\r\n\r\n").encode(codec))
    before, after = (json.loads(backup.export(tab)) for tab in (old, new))
    assert before["totals"].pop("device") != after["totals"].pop("device")
    assert before == after


def test_games_played_after_a_reset_add_to_an_old_backup():
    tab = lived_in(1)
    file = backup.export(tab).encode()
    backup.reset(tab)
    assert tab.store.names() == ["settings"]
    tab.play(tab.visit("game=ten"))
    backup.merge(tab, file)
    assert tab.totals().total("ten").played == 2


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 2)):
            yield from places(value[key], (*path, key))


FILE = backup.export(lived_in(2))


@settings(max_examples=400)
@given(st.sampled_from(list(places(json.loads(FILE)))[1:]), anything)
def test_a_file_is_taken_whole_or_changes_nothing(path, value):
    tab, data = Tab(), json.loads(FILE)
    parent = data
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value
    try:
        backup.merge(tab, json.dumps(data).encode())
    except Refusal:
        assert not tab.storage
    else:
        assert backup.export(tab).encode()
        assert not tab.warnings


def test_what_format_1_stored_and_exported_still_opens():
    stored = Tab(Memory(json.loads((CASES / "storage-v1.json").read_text("utf-8"))))
    imported = Tab()
    backup.merge(imported, (CASES / "export-v1.json").read_bytes())
    for tab in (stored, imported):
        series = tab.games.get("ten", "own")
        assert [player.name for player in series.players] == ["", "奶奶"]
        assert (len(series.series.scores), len(tab.games.get("jiezhugan", "guest").undone)) == (
            1,
            2,
        )
        assert tab.totals().total("ten-solo").best == max(tab.diary().scores.values()) > 0
        assert (len(tab.games.recent()), tab.settings["sort"], tab.warnings) == (2, "points", [])
