import pytest

from game.match.save_format import write_match
from game.match.series import Series
from game.rules import GAMES
from game.rules.errors import Refusal
from game.rules.train import PAIL
from game.storage import backup
from game.text.plain_ending import may_invite
from game.views import ending_of, table_text_of
from game.visits import markup as visits
from game.visits.looks import look
from game.visits.mode import deal_visit
from game.visits.rooms import ROOMS
from game.visits.tables import VISITS, Measure, Objective, count_envelopes
from tests.markup import goals_in, read
from tests.tab import Tab, passed, play_out, read_match
from tools.visits import envelopes, play


def test_the_journey_teaches_every_game_and_every_house_rule():
    games = [table.game for table in VISITS]
    for name, kind in GAMES.items():
        rules = [rule for game in games if game.name == name for rule in game.rules]
        assert name in {game.name for game in games}
        taught = (option for option in kind.options if option != PAIL)  # It is the tile's own.
        assert all(any(map(option.accepts, rules)) for option in taught)


@pytest.mark.parametrize("number", [1, 2, 3])
def test_hard_passes_the_first_visits_about_nine_times_in_ten(number):
    assert 80 <= sum(envelopes(number, "hard", n) & 1 for n in range(100)) <= 98


def test_each_kind_of_goal_is_met_up_to_its_figure_and_no_further():
    finish = play(5, "hard", 1)
    mine, *others = finish.progress.scores()
    turns = (step.events for step in finish.progress.steps)
    catch = max(sum(event.worth for event in turn if event.seat == 0) for turn in turns)
    for kind, reached in (("score", mine), ("lead", mine - max(others)), ("catch", catch)):
        assert [Objective(Measure(kind), reached + more).met(finish) for more in (0, 1)] == [
            True,
            False,
        ]
    place = 1 + sum(other > mine for other in others)
    assert [Objective(Measure.PLACE, place - less).met(finish) for less in (0, 1)] == [True, False]


def test_a_visit_opens_in_its_turn_is_kept_and_a_loss_costs_only_a_new_deal():
    tab = Tab()
    for number in ("2", "0", "99", "x"):
        assert (tab.go(f"#/visit/{number}"), tab.screen.notice) == (None, "error.visit")
    first = tab.go("#/visit/1")
    tab.play(3)
    assert (tab.reload().id, tab.go("#/visit/1").id, tab.moves) == (first.id, first.id, 3)
    assert tab.visit("game=ten").id != first.id
    tab.go("#/visit/1")
    while (lost := tab.play()).scores[0] >= 100:
        tab = Tab(seed=lost.scores[0] + lost.record.deal % 1000)
        tab.go("#/visit/1")
    assert (tab.profile.envelopes(), ending_of(lost, tab.profile).won) == ({}, False)
    tab.commands.new_game()
    assert (tab.match.mode, tab.match.record.deal != lost.record.deal) == (lost.mode, True)


def test_the_whole_journey_with_its_series_exports_and_merges():
    tab = passed(len(VISITS))
    other = Tab(seed=1)
    won = tab.profile.envelopes()
    assert (tab.match.may_extend, may_invite(tab.match), tab.match.may_undo) == (False,) * 3
    backup.merge(other.profile, backup.export(tab.profile).encode())
    other.reload()
    assert other.profile.envelopes() == tab.profile.envelopes() == won


def test_a_series_cannot_be_stopped_while_ahead_or_its_level_changed():
    tab = passed(11)
    tab.go("#/visit/12")
    match = tab.play()
    assert (match.may_stop, tab.commands.set_level("easy")) == (False, False)
    assert 12 not in tab.profile.envelopes()


def test_the_page_lists_every_visit_and_a_look_is_worn_only_while_it_is_won():
    tab = passed(3)
    page = read(visits.page(tab.profile))
    opened = ["href" in visit.attributes for visit in page.all(data_visit=True)]
    assert opened == [True] * 4 + [False] * (len(VISITS) - 4)
    assert page.one(id="cloth-ink", disabled=True)
    tab.profile.settings["back"] = "porcelain"
    assert look(tab.profile, "back") == "porcelain"
    backup.reset(tab.profile)
    assert look(tab.profile, "back") == "red"


def test_only_new_envelopes_are_announced_and_none_is_ever_lost():
    tab = Tab()
    announced = 0
    verdicts = set()
    older = tab.go("#/visit/1").id
    tab.play(2)
    for last in range(12):
        tab.navigation.resume(older) if last == 11 else tab.commands.new_game()
        before = tab.profile.envelopes().get(1, 0)
        ending = ending_of(play_out(tab) if last % 2 else tab.play(), tab.profile)
        held = tab.profile.envelopes().get(1, 0)
        announced += {"A": 1, "2": 2, "3": 3}.get(ending.verdict[0], 0)
        assert (announced, before & ~held) == (held.bit_count(), 0)
        assert [won for _, won in goals_in(ending)] == [bool(held & bit) for bit in (1, 2, 4)]
        assert ending_of(tab.reload(), tab.profile).verdict == ending.verdict
        verdicts.add(ending.verdict)
    assert {"Passed again", "Not this time"} < verdicts


def test_a_visit_shows_one_aim_and_a_series_shows_its_total():
    tab = passed(11)
    tab.go("#/visit/12")
    first = tab.play()
    score = first.scores[first.first_person]
    ending = ending_of(first, tab.profile)
    assert table_text_of(first).caption == "Goal: Finish with 240 points, over 3 games"
    assert ending.notes == (f"Game 1 of 3 · Goal {score}/240",)


def test_no_envelope_comes_before_a_series_is_decided():
    finish = play(13, "expert", 1)
    ahead = finish._replace(series=Series(2, ((150, 60),), by_ledger=True), seat=0)
    assert VISITS[12].envelopes(ahead) == 0
    assert VISITS[12].envelopes(ahead._replace(series=ahead.series.after((105, 105)))) == 0b111


def test_a_save_of_a_visit_that_does_not_exist_is_refused():
    saved = write_match(Tab().go("#/visit/1"))
    with pytest.raises(Refusal):
        read_match(saved | {"visit": len(VISITS) + 1})


def test_a_first_try_that_is_missed_shows_its_score_and_no_next_visit():
    tabs = [Tab(seed=seed) for seed in range(8)]
    summaries = [ending_of(tab.go("#/visit/1") and tab.play(), tab.profile) for tab in tabs]
    missed = next(ending for ending in summaries if not ending.won)
    assert "visit.next" not in [choice.key for choice in missed.main]
    assert missed.seal.label == "your score"


def test_the_visit_that_opens_a_look_shows_it_and_no_other_does():
    tab = Tab()
    shown = []
    for _ in range(30):
        before = count_envelopes(tab.profile.envelopes())
        tab.go(f"#/visit/{min(len(tab.profile.envelopes()) + 1, 3)}")
        ending = ending_of(play_out(tab), tab.profile)
        opens = before < 3 <= count_envelopes(tab.profile.envelopes())
        assert ("Porcelain" in read(ending.story).text) == opens
        shown += [choice.arg for choice in ending.main if choice.action == "look.use"]
    assert shown[0] == "back porcelain"


@pytest.mark.parametrize(("number", "gift"), [(1, "sweet"), (6, "envelope")])
def test_a_host_greets_the_player_and_gladly_hands_over_what_is_won(number, gift):
    tab = Tab()
    while True:
        match = deal_visit(tab.profile, number)
        greeting = table_text_of(match).greeting
        tab.navigation.resume(match.id)
        ending = ending_of(tab.play(), tab.profile)
        if ending.won:
            break
        assert not ending.gift
    host = VISITS[number - 1].host.name
    assert (greeting.name, ending.face.name, ending.face.mood) == (host, host, "glad")
    assert gift in ending.verdict
    assert read(ending.gift).all(href=f"#gift-{gift}-open")


def test_no_two_visits_have_the_same_room():
    assert len({ROOMS[table.name] for table in VISITS}) == len(VISITS)
