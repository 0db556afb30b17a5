import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.formats import copied_text
from game.friends.sending import mark_sent
from game.rules.errors import Refusal
from game.site.sources import ASSETS
from game.storage import backup
from game.storage.store import PREFIX
from tests.helpers import CASES
from tests.mangling import anything
from tests.storage.samples import THIRD_DAY, exported
from tests.tab import Tab


def lived_in(seed):
    tab = Tab(seed=seed)
    tab.profile.settings["speed"] = "fast"
    tab.go("#/daily")
    tab.play(card=seed)
    tab.start("game=ten&series=3")
    tab.commands.new_game()
    tab.start("game=jiezhugan", 5)
    return tab


def test_importing_merges_and_twice_changes_nothing():
    here = lived_in(1)
    file = exported(lived_in(2))
    backup.merge(here.profile, file)
    once = dict(here.storage)
    backup.merge(here.profile, file)
    backup.merge(here.profile, exported(here))
    assert here.storage == once
    assert (here.played("ten"), len(here.listed())) == (2, 6)
    standing = here.go("#/daily")
    assert here.profile.daily_scores().scores == {"2026-12-25": standing.scores[0]}


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_new_phone_gets_everything(codec):
    old = lived_in(1)
    new = Tab(seed=2, at=old.now())
    text = json.dumps(json.loads(exported(old)), indent=1, ensure_ascii=False)
    backup.merge(new.profile, text.replace("\n", "\r\n\r\n").encode(codec))
    before, after = (json.loads(exported(tab)) for tab in (old, new))
    assert before == after


@pytest.mark.parametrize(
    ("here", "there", "kept"), [(4, 0, [6]), (0, 4, [6]), (3, 4, [5, 6]), (0, 0, [2])]
)
def test_one_game_on_two_phones_keeps_the_further_or_else_both(here, there, kept):
    one = Tab()
    two = Tab(seed=1)
    id = one.start("game=ten-solo", 2).id
    backup.merge(two.profile, exported(one))
    two.navigation.resume(id)
    one.play(here)
    two.play(there, card=-1)
    for _ in range(2):
        backup.merge(one.profile, exported(two))
    assert sorted(len(match.record.moves) for match in one.listed()) == kept
    one.commands.catch_up()
    assert one.moves == 2 + (here or there)


def test_the_further_copy_gains_the_marks_of_the_one_that_it_replaces():
    one = Tab()
    two = Tab(seed=1)
    solo = one.start("game=ten-solo", 2).id
    friends = one.start("game=ten&deal=7&players=human,friend", 1).id
    backup.merge(two.profile, exported(one))
    one.commands.run(mark_sent)
    one.navigation.resume(solo)
    one.commands.undo()
    for id in (solo, friends):
        two.navigation.resume(id)
        two.play(1)
    backup.merge(one.profile, exported(two))
    assert (len(one.saved(solo)["moves"]), one.saved(solo)["assisted"]) == (3, True)
    assert (len(one.saved(friends)["moves"]), one.saved(friends)["sent"]) == (2, 1)


def test_games_dated_in_the_future_push_out_neither_old_games_nor_new():
    other = Tab(seed=1)
    tab = Tab()
    other.clock = other.clock._replace(ms=4_102_444_800_000)  # 2100
    for _ in range(100):
        other.start("game=train&rules=turns-2")
    old = tab.start("game=ten-solo")
    backup.merge(tab.profile, exported(other))
    assert tab.games.get(old.id)
    new = [tab.start("game=ten-solo").id for _ in range(2)]
    assert [match.id for match in tab.listed()[:2]] == new[::-1]


def test_reset_leaves_only_preferences_and_an_old_export_still_adds():
    tab = lived_in(1)
    file = exported(tab)
    for name in ("aside:daily:1", "table", "game:ten:own"):
        tab.store.save(name, {})
    tab.profile.settings["name"] = "阿嬤"
    backup.reset(tab.profile)
    assert tab.store.names() == ["deleted", "settings"]
    assert tab.profile.settings.stored() == {"speed": "fast"}
    tab.start("game=ten")
    backup.merge(tab.profile, file)
    assert tab.played("ten") == 2


def test_language_print_and_theme_outlast_a_reset_and_go_with_an_export():
    old = lived_in(1)
    new = Tab(seed=2)
    chosen = {PREFIX + "language": "zh-Hant", PREFIX + "print": "large", PREFIX + "theme": "dark"}
    old.storage |= chosen
    new.storage[PREFIX + "theme"] = "light"
    backup.reset(old.profile)
    backup.merge(new.profile, exported(old))
    assert chosen.items() <= old.storage.items()
    assert [new.storage[key] for key in chosen] == ["zh-Hant", "large", "light"]


OLD_FILE = (CASES / "export-v1.json").read_bytes()


@pytest.mark.parametrize(
    ("file", "key"),
    [
        (b"", "error.empty_file"),
        (b"\xef\xbb\xbf\r\n", "error.empty_file"),
        ((ASSETS / "preview.jpg").read_bytes(), "error.not_backup"),
        ((ASSETS / "icons/icon-192.png").read_bytes(), "error.not_backup"),
        (b'{"game": "ten", "deal": 1}', "error.not_backup"),
        (OLD_FILE[:2000], "error.cut_off"),
        (OLD_FILE.replace(b'"v": 1', b'"v": 99', 1), "error.newer_file"),
        (OLD_FILE.replace(b'"slot": "daily"', b'"slot": "lesson"'), "error.value"),
    ],
    ids=range(8),
)
def test_a_wrong_file_is_named_as_that_and_changes_nothing(file, key):
    tab = Tab()
    with pytest.raises(Refusal, match=key):
        backup.merge(tab.profile, file)
    assert not tab.storage


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 2)):
            yield from places(value[key], (*path, key))


FILES = (exported(lived_in(2)), OLD_FILE)
PLACES = [(n, path) for n, file in enumerate(FILES) for path in list(places(json.loads(file)))[1:]]


@settings(max_examples=600)
@given(st.sampled_from(PLACES), anything)
def test_a_file_is_taken_whole_or_changes_nothing(place, value):
    tab = Tab()
    data = json.loads(FILES[place[0]])
    path = place[1]
    parent = data
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value
    try:
        backup.merge(tab.profile, json.dumps(data).encode())
    except Refusal:
        assert not tab.storage
    else:
        assert exported(tab)
        assert not tab.warnings


def test_copies_that_went_separate_ways_stay_two_however_often_they_are_exchanged():
    one = Tab()
    two = Tab(seed=1)
    id = one.start("game=ten-solo", 2).id
    backup.merge(two.profile, exported(one))
    for _ in range(3):
        for tab, card in ((one, 0), (two, -1)):
            tab.navigation.resume(id)
            tab.play(2, card)
        backup.merge(one.profile, exported(two))
        backup.merge(two.profile, exported(one))
    for tab in (one, two):
        assert [len(match.record.moves) for match in tab.listed()] == [8, 8]


@pytest.mark.parametrize("further", ["ours", "theirs", "neither"])
def test_a_merge_keeps_the_marks_of_both_copies(further):
    ours = Tab()
    theirs = Tab(seed=1)
    id = ours.start("game=ten&deal=7&players=human,easy,friend", 2).id
    backup.merge(theirs.profile, exported(ours))
    theirs.navigation.resume(id)
    theirs.match.mark_practice()
    theirs.commands.take_hint()
    theirs.commands.run(mark_sent)
    {"ours": ours, "theirs": theirs}.get(further, ours).play(further != "neither")
    for tab, other in ((ours, theirs), (theirs, ours)):
        backup.merge(tab.profile, exported(other))
        saved = tab.saved(id)
        assert (saved["assisted"], saved["practice"], saved["sent"]) == (True, True, 2)


@pytest.mark.parametrize("kind", ["turn by turn", "board"])
def test_one_link_opened_on_two_devices_is_one_game_after_a_merge(kind):
    sender = Tab()
    phone = Tab(seed=1)
    tablet = Tab(seed=2)
    if kind == "board":
        sender.start("game=ten-solo&deal=7")
        link = sender.invite("Mei")
    else:
        sender.start("game=ten&deal=7&players=human,friend", 1)
        link = sender.send()
    for tab in (phone, tablet):
        tab.go(link)
    tablet.take_seat(1)
    further = tablet.play(1)
    for tab, other in ((phone, tablet), (tablet, phone)):
        backup.merge(tab.profile, exported(other))
        assert [match.record.moves for match in tab.listed()] == [further.record.moves]


def wrapped(text, between):
    return between.join(text[at : at + 13] for at in range(0, len(text), 13))


@pytest.mark.parametrize(
    "carried",
    [
        lambda text: f"[2026/12/25 下午 3:04] 阿嬤: {text}\n\n-- \nSent from my iPhone",
        lambda text: f"\u200e“{text}”\u200e",
        lambda text: wrapped(text, "\r\n> "),
        lambda text: wrapped(text, "\u200e").upper(),
        lambda text: text.replace("\n", "\u00a0").lower(),
        lambda text: f"{text} {text}",
    ],
    ids=["date and signature", "quotes", "wrapped", "marks", "one line", "twice"],
)
def test_copied_records_come_through_a_chat_whole(carried):
    old = lived_in(1)
    old.profile.settings["name"] = "阿嬤"
    new = Tab(seed=2, at=old.now())
    text = copied_text.pack(backup.export(old.profile))
    backup.merge(new.profile, carried(text).encode())
    assert exported(new) == exported(old)


@pytest.mark.parametrize(
    ("harmed", "key"),
    [
        (lambda text: text[:-40], "error.copy_cut"),
        (lambda text: text[40:], "error.copy_cut"),
        (lambda text: text[:200] + text[208:], "error.copy_damaged"),
        (lambda text: text[:200] + "10:41 Mei" + text[200:], "error.copy_damaged"),
        (lambda text: text + copied_text.pack("{}"), "error.two_copies"),
        (lambda _: copied_text.pack(" " * (backup.LARGEST_FILE + 9)), "error.too_big"),
    ],
    ids=range(6),
)
def test_copied_records_that_are_not_whole_are_refused(harmed, key):
    tab = Tab()
    with pytest.raises(Refusal, match=key):
        backup.merge(tab.profile, harmed(copied_text.pack(FILES[0].decode())).encode())
    assert not tab.storage


@pytest.mark.parametrize("codec", ["gbk", "big5"])
def test_a_file_saved_again_in_another_encoding_garbles_no_name(codec):
    old = Tab()
    new = Tab(seed=1)
    old.profile.settings["name"] = "阿嬤"
    as_format_3_wrote = json.dumps(json.loads(exported(old)), ensure_ascii=False)
    with pytest.raises(Refusal, match=r"error\.encoding"):
        backup.merge(new.profile, as_format_3_wrote.encode(codec))
    backup.merge(new.profile, backup.export(old.profile).encode(codec))
    assert new.profile.settings["name"] == "阿嬤"


def test_what_is_set_aside_goes_with_the_export():
    old = lived_in(1)
    new = Tab(seed=2)
    old.storage[PREFIX + "match:later"] = '{"v": 2, "name": "阿嬤"}'
    backup.merge(new.profile, exported(old))
    assert new.store.aside() == old.store.aside() != []


def test_one_bad_line_or_setting_in_a_file_costs_only_itself():
    file = json.loads((CASES / "export-v3.json").read_bytes())
    tab = Tab(at=THIRD_DAY)
    file["results"].append("what?")
    file["settings"] |= {"sort": "by-luck", "talk": "off"}
    added = backup.merge(tab.profile, json.dumps(file).encode())
    assert (added.results, added.unreadable) == (len(file["results"]) - 1, 1)
    assert (tab.profile.settings["talk"], len(tab.store.aside())) == ("off", 1)
