"""What each released format stored and exported. The samples came from the real page."""

import json
from contextlib import suppress

import pytest

from game.controller import front_page
from game.match.match import board_of
from game.seats import face_up_seats
from game.storage import backup
from game.storage.settings import PAGE_CHOICES
from game.storage.store import PREFIX
from tests.helpers import CASES, without_rules
from tests.storage.samples import EVENING, THIRD_DAY, Closed, contents, stored
from tests.tab import NOON, Tab
from tools.memory_storage import MemoryStorage

OLD_SAMPLES = ["v1", "v1-every-slot", "v2", "v2-every-field"]
NEXT_DAY = NOON._replace(ms=NOON.ms + 24 * 3_600_000)
SIXTH_DAY = NOON._replace(ms=NOON.ms + 120 * 3_600_000)
SEVENTH_DAY = NOON._replace(ms=NOON.ms + 144 * 3_600_000)


def opened(sample, how):
    days = {"v2-every-field": NEXT_DAY, "v3": THIRD_DAY, "v4": SIXTH_DAY, "v4-people": SIXTH_DAY}
    at = SEVENTH_DAY if sample == "v4-pails" else days.get(sample, EVENING)
    tab = Tab(MemoryStorage(stored(sample) if how == "stored" else {}), at=at)
    if how == "exported":
        backup.merge(tab.profile, (CASES / f"export-{sample}.json").read_bytes())
    assert tab.warnings == []
    return tab


@pytest.mark.parametrize("how", ["stored", "exported"])
@pytest.mark.parametrize("sample", OLD_SAMPLES)
def test_every_game_total_score_and_setting_is_there(sample, how):
    old = {key.removeprefix(PREFIX): text for key, text in stored(sample).items()}
    games = [json.loads(old[name]) for name in old if name.startswith(("game", "recent", "match"))]
    before = json.loads((CASES / f"export-{sample}.json").read_text("utf-8"))
    after = contents(opened(sample, how))

    def essentials(game):
        names = ("deck", "moves", "undone", "players", "names")
        return [*(game[name] for name in names), game.get("day", "")]

    for game in games if how == "stored" else before["games"]:
        assert essentials(game) in map(essentials, after["games"])
    assert len(after["balance"]["rows"]) == len(before["totals"]["rows"]) > 0
    assert all({"seats": 0} | row in after["balance"]["rows"] for row in before["totals"]["rows"])
    assert after["results"] == []
    on_page = {name: old[name] for name in PAGE_CHOICES if name in old}
    assert after["settings"] == before["settings"] | (on_page if how == "stored" else {})
    assert after["seen"] == before["seen"]
    assert after["balance"]["daily"] == {"late": []} | before["daily"]
    assert after["puzzles"] == before.get("puzzles", {"solved": []})


@pytest.mark.parametrize("how", ["stored", "exported"])
def test_a_friends_tally_a_challenge_and_a_ledger_are_there(how):
    series, rematch, late, daily, first = opened("v2-every-field", how).listed()
    assert (series.series.by_ledger, series.series.scores) == (True, ((125, 59, 56),))
    assert (
        late.mode.late,
        daily.mode.late,
        board_of(daily).others[0].person.name,
    ) == (
        True,
        False,
        "奶奶",
    )
    assert (rematch.mode.wins, rematch.mode.sent, first.mode.sent) == ((1, 0), 0, 24)


@pytest.mark.parametrize("how", ["stored", "exported"])
def test_a_series_goes_on_as_one_entry(how):
    tab = opened("v1", how)
    series = tab.visit("game=ten")
    assert [player.name for player in series.players] == ["", "奶奶"]
    assert (series.series[:2], tab.moves) == ((3, ((106, 104),)), 5)
    assert [match.settled for match in tab.listed()] == [False, False, True, True]

    tab = opened("v1-every-slot", how)
    assert [(player.name, player.number) for player in tab.visit("game=ten").players] == [
        ("阿公", 2),
        ("", 3),
        ("", 1),
    ]
    tab.commands.new_game()
    assert (tab.play().settled, tab.played("ten")) == (True, 3)


def test_what_format_1_replayed_after_its_end_is_practice():
    tab = opened("v1-every-slot", "stored")
    assert (tab.go("#/daily").flags.practice, tab.profile.daily_scores().scores) == (
        True,
        {"2026-12-25": 136},
    )
    (undone,) = (match for match in tab.listed() if len(match.record.moves) == 22)
    tab.navigation.resume(undone.id)
    assert (tab.play().flags.practice, tab.played()) == (True, 2)


class Interrupted(MemoryStorage):
    writes = 0

    def set(self, key, text):
        self.count()
        super().set(key, text)

    def remove(self, key):
        self.count()
        super().remove(key)

    def count(self):
        if not self.writes:
            raise self.failure
        self.writes -= 1


@pytest.mark.parametrize("failure", [Closed, OSError])
def test_a_migration_stopped_at_any_write_loses_nothing(failure):
    whole = contents(opened("v1-every-slot", "stored"))
    for writes in range(32):
        storage = Interrupted(stored("v1-every-slot"))
        storage.writes = writes
        storage.failure = failure
        with suppress(Closed):
            assert contents(Tab(storage, at=EVENING)) == whole
        assert contents(Tab(MemoryStorage(storage), seed=1, at=EVENING)) == whole
    assert storage.writes > 0  # the last one ran to its end
    assert not [key for key in storage if key.startswith((PREFIX + "game:", PREFIX + "totals"))]


@pytest.mark.parametrize("sample", OLD_SAMPLES)
def test_an_old_export_adds_nothing_to_the_device_that_it_came_from(sample):
    tab = opened(sample, "stored")
    tab.start("game=ten")
    figures = tab.profile.log.figures()
    listed = len(tab.listed())
    backup.merge(tab.profile, (CASES / f"export-{sample}.json").read_bytes())
    assert (tab.profile.log.figures(), len(tab.listed())) == (figures, listed)


def test_format_2s_keys_are_taken_in_and_what_an_old_tab_then_adds_is_counted_once():
    tab = opened("v2", "stored")
    assert not tab.store.names("results", "daily")
    played = tab.played()
    totals = json.loads(stored("v2")[PREFIX + "results"])
    (row,) = (row for row in totals["rows"] if row["game"] == "ten-solo")
    totals["rows"] = [row | {"device": "new"}]  # With its key gone, that release starts afresh.
    for _ in range(2):
        tab.storage[PREFIX + "results"] = json.dumps(totals)
        tab.reload()
        assert tab.played() == played + sum(row["bars"])


def test_a_game_that_format_2_counted_is_not_counted_again_from_another_phone():
    tab = opened("v2-every-field", "stored")
    other = Tab(seed=1, at=NEXT_DAY)
    other.go("#/daily")
    other.play()
    figures = tab.profile.log.figures()
    backup.merge(tab.profile, backup.export(other.profile).encode())
    assert tab.profile.log.figures() == figures


@pytest.mark.parametrize("how", ["stored", "exported"])
def test_format_3_opens_whole(how):
    tab = opened("v3", how)
    before = json.loads((CASES / "export-v3.json").read_text("utf-8"))
    after = contents(tab)
    assert after["results"] == list(map(without_rules, before["results"]))
    assert all(after[part] == before[part] for part in ("seen", "settings"))
    assert (tab.played("ten"), tab.profile.daily_scores().scores) == (2, {"2026-12-27": 177})
    boards = [board for board in map(board_of, tab.listed()) if board.lines]
    assert all(board.own_line in board.lines for board in boards if board.owner.name)
    names = [{line.person.name for line in board.lines} for board in boards]
    assert (len(tab.listed()), sorted(names, key=len)) == (4, [{"梅"}, {"梅", "奶奶"}])


@pytest.mark.parametrize("how", ["stored", "exported"])
def test_format_4_opens_whole(how):
    """It has a claimed line on a board, a visit, a game by link and a game in progress."""
    tab = opened("v4", how)
    before = json.loads((CASES / "export-v4.json").read_bytes())
    after = contents(tab)
    assert all(after[part] == before[part] for part in ("results", "seen", "balance"))
    assert [result.claimed for result in tab.profile.log.read().results] == [True, False]
    assert sorted(match.over for match in tab.listed()) == [False, False, True, True]


@pytest.mark.parametrize("how", ["stored", "exported"])
def test_format_4s_faces_cups_shared_tables_and_grades_open_whole(how):
    tab = opened("v4-people", how)
    before = json.loads((CASES / "export-v4-people.json").read_bytes())
    after = contents(tab)
    assert all(after[part] == before[part] for part in ("results", "seen", "settings"))
    assert [grade.dropped for grade in tab.profile.log.figures().grades] == [14.6, 72.8]
    assert tab.profile.settings.person[:2] == ("阿嬤", "rooster")
    assert sorted(len(board_of(match).lines) for match in tab.listed()) == [0, 0, 1, 2]
    assert [face_up_seats(match.players) for match in tab.listed() if match.is_shared] == [[2]]


@pytest.mark.parametrize("order", [("first", "second"), ("second", "first")])
def test_format_2s_storage_copied_and_played_on_two_devices_merges_whole(order):
    """Five games came before the copy, and two on each device after it."""
    ours, theirs = (Tab(MemoryStorage(stored("v2-copied")[one]), at=EVENING) for one in order)
    unmerged = backup.export(theirs.profile).encode()
    assert backup.merge(ours.profile, unmerged).results == 2
    backup.merge(theirs.profile, backup.export(ours.profile).encode())
    backup.merge(ours.profile, unmerged)
    for tab in (ours, theirs):
        points = sum(match.scores[0] for match in tab.listed() if match.game.name == "ten")
        assert (tab.profile.log.figures().played, len(tab.listed())) == (9, 9)
        assert tab.profile.total("ten").points == points


def test_results_that_format_4_folded_keep_their_figures_and_an_older_export_adds_nothing():
    files = json.loads((CASES / "export-v4-folded.json").read_bytes())
    figures = []
    for name in ("before", "folded"):
        tab = Tab(at=NEXT_DAY)
        backup.merge(tab.profile, json.dumps(files[name]).encode())
        totals, daily, _, envelopes, _ = tab.profile.log.figures()
        figures.append((totals, daily, envelopes))
    assert (figures[0], len(tab.profile.log.read().results)) == (figures[1], 3)
    assert backup.merge(tab.profile, json.dumps(files["before"]).encode()).results == 0


@pytest.mark.parametrize("how", ["stored", "exported"])
def test_format_4s_pails_and_results_with_no_rules_open_whole(how):
    tab = opened("v4-pails", how)
    before = json.loads((CASES / "export-v4-pails.json").read_bytes())
    after = contents(tab)
    assert all(after[part] == before[part] for part in ("results", "seen", "settings"))
    with_pails = [match for match in tab.listed() if match.game.rules == ("pail",)]
    assert (len(tab.listed()), [match.over for match in with_pails]) == (13, [False, True])
    assert front_page.offer(tab.profile) == ("continue", with_pails[0].id, False)
