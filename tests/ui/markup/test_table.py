"""What is written round the table."""

import pytest

from game.coaching.review import Review
from game.match.turns import Turns
from game.people import Person
from game.players import coach
from game.results.total import Total
from game.seats import with_people
from game.shared_table.markup import last_play
from game.text.pictures import portrait
from game.text.wording import named, say
from game.ui.markup import captions, counters, games, pond, result, seats
from game.views import ending_of
from tests.markup import read
from tests.tab import Tab


def test_each_edge_of_a_shared_table_has_its_own_last_turn():
    tab = Tab()
    match = tab.visit("game=ten&deal=12&players=human,human,hard,hard&shared=1")
    assert Turns(match, bool).last_turn(0) == ()
    for _ in range(3):
        turns = Turns(tab.play(4), bool)
        for seat in range(4):
            first = read(last_play(match, turns.last_turn(seat))).all(css_class="named")[0]
            assert first["aria-label"] == named(match.record.moves[seat - 4].card)


def test_the_leader_has_the_most_fish():
    for scores, fish in (
        ((26, 26), [7, 7]),
        ((26, 25), [8, 7]),
        ((26, 21), [7, 6]),
        ((4, 40), [1, 10]),
    ):
        assert [len(read(pond.pail(scores, n)).all(href="#fish")) for n in (0, 1)] == fish


def test_a_ring_fills_towards_the_target():
    half, whole = (read(seats.ring(score, 70)).one("circle") for score in (35, 70))
    assert (half["stroke-dasharray"], half["pathlength"]) == ("35 70", "70")
    assert (whole["class"], seats.ring(-10, 70)) == ("reached", None)


def test_the_verdict_has_one_main_button_two_quiet_ones_and_the_haul():
    for query, mood in (
        ("ten&deal=12&players=human,medium,hard,expert", "glad"),
        ("ten-solo&deal=5", "sad"),
    ):
        match = (tab := Tab()).start(f"game={query}")
        panel = read(result.panel(match, ending_of(match, tab.profile)))
        assert panel.one(css_class="primary")["data-action"] == "again"
        assert (panel.one(data_mood=True)["data-mood"], panel.one(id="seal").text) == (
            mood,
            str(match.scores[0]),
        )
        assert panel.texts("button") == ["Play again", say("invite.button"), "Look back"]
        scoring = [card for card in match.progress.view(0).piles[0] if match.game.worth((card,))]
        assert len(panel.one(id="final-haul").children) == len(scoring)


def test_the_review_opens_at_the_costliest_move_and_has_the_best_catch():
    match = Tab().start("game=ten&deal=12&players=human,medium,hard,expert")
    decisions = coach.judge_moves(match.game, match.progress.turns_of(0))
    costs = [decision.cost for decision in decisions]
    page = read(Review(match, 0, decisions).page())
    assert page.one(id="step").text.startswith(f"Move {costs.index(max(costs)) + 1}:")
    events = (event for step in match.progress.steps for event in step.events)
    best = max(event.worth for event in events if event.seat == 0)
    assert page.one(id="moment").one("b").text == f"+{best}"


def test_two_children_each_see_whose_packet_and_whose_wins():
    tab = Tab()
    match = tab.visit("game=train&deal=1&players=human,human")
    for who in ("The Tiger", "The Rabbit"):
        assert f"{who}'s packet" in read(captions.hand(Turns(match, bool))).text
        tab.play(1)
    assert "The Tiger:" in read(counters.beside_hand(match, [], Total())).text


def test_only_a_win_is_celebrated():
    tab = Tab()
    for query, won in (("ten-solo&deal=5", 1), ("jiezhugan&deal=1&players=human,hard", 0)):
        match = tab.start(f"game={query}")
        panel = read(result.panel(match, ending_of(match, tab.profile)))
        assert len(panel.all(css_class="confetti")) == len(panel.all(css_class="won")) == won


def test_a_name_stays_text_wherever_it_is_drawn():
    tab = Tab()
    name = '<i a="{x}">&amp;'
    match = tab.visit("game=ten&deal=7&players=human,friend")
    match.players = with_people(match.players, {1: Person(name)})
    tab.play()
    seat = seats.seat(match, 1, "top", match.series, ())
    ending = ending_of(match, tab.profile)
    for drawn in (seat, games.list_item(match, ""), result.panel(match, ending)):
        assert name in read(drawn).text


def test_a_childs_win_has_their_face_and_a_loss_is_kind():
    tab = Tab()
    faces = set()
    lost = []
    for deal in range(8):
        match = tab.start(f"game=train&rules=turns-12&players=human,human&deal={deal}")
        panel = read(result.panel(match, ending_of(match, tab.profile)))
        winners = match.progress.outcome.winners
        if len(winners) == 1:
            faces.add((winners, panel.one("header").one(css_class="kitten")["data-coat"]))
            assert panel.one(id="catches").all("li")[0].one(href="#crown")
        match = tab.start(f"game=train&rules=turns-12&deal={deal}")
        if match.progress.outcome.of(0) == "lost":
            lost.append(ending_of(match, tab.profile))
    assert faces == {((0,), "0"), ((1,), "1")}
    assert {(ending.verdict, ending.face.says) for ending in lost} == {
        ("Good fishing! Auntie Mei caught more", "That was fun! Shall we fish again?")
    }


@pytest.mark.parametrize("address", ["#/puzzle/3", "#/learn/ten", "#/learn/first"])
def test_the_player_has_their_own_face_in_a_puzzle_and_a_lesson(address):
    tab = Tab()
    tab.profile.settings["animal"] = "goat"
    match = tab.go(address)
    assert "#portrait-goat" in portrait(match, match.first_person).source
    if match.allows.replay:
        tab.commands.replay()
    assert "#portrait-goat" in portrait(tab.match, match.first_person).source


@pytest.mark.parametrize("query", ["game=ten&seats=4&deal=1", "game=jiezhugan&deal=1"])
def test_another_seat_holds_a_back_for_each_of_its_cards(query):
    match = Tab().start(query, 3)
    view = match.progress.view(0)
    drawn = read(seats.cards(match, view, 1, is_bottom=False, counter=None))
    assert len(drawn.all("rect")) == view.hand_sizes[1] > 3


def test_a_draw_shows_only_those_who_played():
    tab = Tab()
    games = (tab.start(f"game=ten&players=human,human&deal={deal}") for deal in range(400))
    drawn = next(match for match in games if len(match.progress.outcome.winners) == 2)
    header = read(result.panel(drawn, ending_of(drawn, tab.profile))).one("header")
    assert header.one("use")["href"] == "#portrait-tiger"


def test_a_series_at_the_pond_ends_with_its_champions_kitten():
    for seed in range(60):
        tab = Tab(seed=seed)
        match = tab.start("game=train&rules=pail&series=3")
        while not match.settled:
            tab.commands.new_game()
            tab.play()
        champions = match.series_so_far.champions(match.game)
        if not {*champions} & {*match.progress.outcome.winners}:
            break
    else:
        pytest.fail("No champion lost the last game.")
    header = read(result.panel(match, ending_of(match, tab.profile))).one("header")
    own_kitten = header.one(css_class="kitten")["data-coat"] == "0"
    assert own_kitten == (champions == match.people)
