from datetime import datetime

import pytest

from game.daily.opening import has_given_way
from game.results.moment import Moment
from game.storage import backup
from game.views import ending_of, heading_of
from tests.tab import NOON, Tab


def at(text):
    moment = datetime.fromisoformat(text)
    return Moment(int(moment.timestamp() * 1000), int(moment.utcoffset().total_seconds() / 60))


@pytest.mark.parametrize(
    ("visits", "days", "streak"),
    [
        (["03-01T23:59+08:00", "03-02T00:01+08:00"], [1, 2], 2),
        (["03-01T00:01+08:00", "03-01T23:59+08:00"], [1, 1], 1),
        (["03-13T23:30-05:00", "03-14T23:30-04:00", "03-15T00:10-04:00"], [13, 14, 15], 3),
        (["11-07T00:10-04:00", "11-07T23:50-05:00"], [7, 7], 1),
        (["03-01T09:00+09:00", "03-02T09:00+09:00", "03-01T22:00-10:00"], [1, 2, 1], 2),
        (["03-01T21:00-10:00", "03-03T06:00+13:00", "03-03T07:00+13:00"], [1, 2, 3], 3),
        (["03-01T12:00+00:00", "03-03T12:00+00:00"], [1, 3], 1),
    ],
    ids=["midnight", "same day", "spring", "autumn", "west", "east", "a day missed"],
)
def test_no_daily_deal_is_repeated_or_skipped(visits, days, streak):
    tab = Tab()
    offered = []
    for visit in visits:
        tab.clock = at(f"2027-{visit}")
        tab.go("#/daily")
        offered.append(tab.play().record.deal % 100)
    assert offered == days
    assert tab.profile.daily_scores().streak(tab.now()) == streak
    assert tab.played() == len(set(days))


def test_everyone_gets_the_same_deal_and_it_counts_for_the_day_it_began():
    tab = Tab(at=at("2027-03-01T23:59+08:00"))
    match = tab.go("#/daily")
    assert (
        match.record.deck == Tab(seed=5, at=at("2027-03-01T01:00-08:00")).go("#/daily").record.deck
    )
    tab.clock = at("2027-03-02T00:05+08:00")
    assert tab.play().scores[0] == tab.profile.daily_scores().scores["2027-03-01"]
    assert tab.go("#/daily").mode.day == "2027-03-02"


@pytest.mark.parametrize(
    ("address", "found"),
    [
        ("#/daily/2026-12-20", "2026-12-20"),
        ("#/daily/2026-12-26).", "2026-12-26"),  # at noon UTC it is that day in Kiribati
        ("#/daily/2026-12-25?utm_source=chat", "2026-12-25"),
        ("#/play?game=ten-solo&deal=20261225", "2026-12-25"),
        ("#/play?game=ten-solo&deal=20261227", ""),
        ("#/play?game=ten&deal=20261225", ""),
        ("#/daily/2026-12-27", "error.not_yet"),
        ("#/daily/2026-12-2", "error.date"),
        ("#/daily/2026-02-30", "error.date"),
    ],
)
def test_a_link_names_its_date(address, found):
    tab = Tab()
    match = tab.go(address)
    assert (tab.screen.notice or heading_of(match).day) == found


def test_a_past_day_keeps_its_score_but_mends_no_streak():
    tab = Tab()
    other = Tab(seed=1)
    tab.go("#/daily")  # looked at, but not begun
    tab.clock = tab.clock._replace(ms=tab.clock.ms + 86_400_000)
    for address in ("#/daily", "#/daily/2026-12-25", "#/play?game=ten-solo&deal=20261224"):
        tab.go(address)
        tab.play()
    backup.merge(other.profile, backup.export(tab.profile).encode())
    daily = other.profile.daily_scores()
    assert (len(daily.scores), daily.streak(tab.now())) == (3, 1)


@pytest.mark.parametrize(("days", "late"), [(1, ()), (2, ("2026-12-25",))])
def test_a_deal_begun_on_its_day_may_be_finished_on_the_next(days, late):
    tab = Tab()
    tab.go("#/daily")
    tab.play(1)
    tab.clock = tab.clock._replace(ms=tab.clock.ms + days * 86_400_000)
    tab.go("#/daily/2026-12-25")
    tab.play()
    assert tab.profile.daily_scores().late == late


def test_the_next_deal_comes_at_local_midnight():
    assert NOON._replace(offset=8 * 60).minutes_to_midnight == 4 * 60


@pytest.mark.parametrize(("moves", "day"), [(0, "2026-12-26"), (1, "2026-12-25")])
@pytest.mark.parametrize("how", ["reload", "back"])
def test_after_midnight_an_untouched_daily_gives_way_to_the_new_one(how, moves, day):
    tab = Tab()
    tab.go("#/daily")
    tab.play(moves)
    if how == "back":
        tab.go("#/")
    tab.clock = tab.clock._replace(ms=tab.clock.ms + 86_400_000)
    assert (tab.reload() if how == "reload" else tab.travel(-1)).mode.day == day


def test_a_past_day_that_was_asked_for_stays_on_a_reload():
    tab = Tab()
    tab.go("#/daily/2026-12-20")
    assert tab.reload().mode.day == "2026-12-20"


def someones_daily(moves):
    other = Tab(seed=9)
    other.go("#/daily")
    return other.play(moves).link()


@pytest.mark.parametrize("moves", [5, 24])
@pytest.mark.parametrize("own_moves", [None, 0, 2])
def test_a_position_from_someones_daily_waits_until_you_have_played_yours(moves, own_moves):
    tab = Tab()
    link = someones_daily(moves)
    if own_moves is not None:
        tab.go("#/daily")
        tab.play(own_moves, card=-1)
    stored = dict(tab.storage)
    assert (tab.go(link), tab.reload(), tab.screen.page) == (None, None, "spoiler")
    assert tab.storage == stored
    tab.go("#/daily/2026-12-25")
    own = tab.play(card=-1)
    assert (own.flags.assisted, own.flags.practice, tab.played()) == (False, False, 1)
    assert len(tab.travel(-1).record.moves) == moves


def test_looking_first_leaves_the_daily_to_be_played_but_assisted():
    tab = Tab()
    tab.go(someones_daily(5))
    tab.navigation.follow_address(spoil=True)
    assert (tab.moves, tab.reload().flags.practice, tab.play().over) == (5, True, True)
    tab.go("#/daily")
    own = tab.play(card=-1)
    assert (own.flags.assisted, own.flags.practice) == (True, False)
    assert tab.profile.daily_scores().scores == {"2026-12-25": own.scores[0]}


def played_on_days(*days):
    tab = Tab()
    for day in days:
        tab.clock = at(f"2027-03-{day:02}T12:00+00:00")
        tab.go("#/daily")
        tab.play()
    return tab


def test_a_daily_from_a_friends_tomorrow_leaves_a_live_streak_alone():
    tab = played_on_days(1, 2, 3)
    streaks = []
    tab.clock = at("2027-03-04T12:00+00:00")
    for address in ("#/daily/2027-03-05", "#/daily"):
        tab.go(address)
        tab.play()
        streaks.append(tab.profile.daily_scores().streak(tab.now()))
    assert streaks == [3, 5]


def test_an_old_daily_tells_the_streak_of_its_own_day():
    tab = played_on_days(1, 2, 4, 5, 6)
    assert ending_of(tab.go("#/daily/2027-03-02"), tab.profile).shared_notes == ("2 days in a row",)


@pytest.mark.parametrize("offset", [-300, 480])
def test_a_clock_set_to_1970_loses_nothing(offset):
    tab = played_on_days(1, 2)
    right = tab.clock
    tab.clock = Moment(0, offset)
    tab.go("#/daily")
    last = tab.play()
    tab.clock = right
    assert (tab.reload().id, tab.warnings, tab.played()) == (last.id, [], 3)
    assert tab.profile.daily_scores().streak(tab.now()) == 2
    assert tab.profile.log.read().results[-1].score == last.scores[0]


def test_a_result_leads_with_inviting_and_offers_today_until_it_is_played():
    tab = Tab()
    for address, then in (("#/daily/2026-12-20", "daily.today"), ("#/daily", "result.again")):
        tab.go(address)
        offered = [choice.key for choice in ending_of(tab.play(), tab.profile).main]
        assert (offered[0], offered[-1]) == ("invite.button", then)


def test_todays_deal_stays_through_a_reload_before_it_is_begun():
    tab = Tab()
    match = tab.go("#/daily")
    assert not has_given_way(tab.profile, match)


@pytest.mark.parametrize("moves", [0, 3, 23])
def test_a_link_to_the_daily_deal_leads_to_ones_own_game_and_leaves_it_unassisted(moves):
    link = Tab().go("#/daily").link(0)
    friend = Tab(seed=1)
    friend.go("#/daily")
    own = friend.play(moves)
    assert friend.go(link).id == own.id
    assert (friend.play().flags.assisted, len(friend.listed())) == (False, 1)
