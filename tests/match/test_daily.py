from datetime import datetime

import pytest

from game.match.daily import Moment
from tests.tab import Tab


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
    tab, offered = Tab(), []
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
    assert tab.go("#/daily").day == "2027-03-02"
