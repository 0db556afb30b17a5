from itertools import product

from game.coaching.first_steps import STAGES
from game.rules.moves import Move
from game.text.wording import say
from game.views import ending_of, table_text_of
from tests.tab import Tab


def learn(slips):
    """Play the lesson, with the wrong card first at each stage that is marked. Return its ideas."""
    match = (tab := Tab()).go("#/learn/first")
    ideas = []
    assert (match.scores, len(match.progress.view(0).table)) == ((0, 0), 2)
    while match.turn == 0:
        view = match.progress.view(0)
        _, (key, facts) = match.mode.advice(match.progress, view)
        ideas.append(key.removeprefix("first."))
        place = [stage.idea for stage in STAGES].index(ideas[-1])
        wrong = [card for card in view.hand if card != facts["card"] and slips[place]]
        assert "{" not in say(key, **facts)
        tab.commands.play(Move((*wrong, facts["card"])[0]))
    tab.take_turn()
    return tab, ideas


def test_each_turn_has_one_idea_and_only_the_last_two_have_a_flip():
    tab, ideas = learn([False] * 5)
    assert (ideas, tab.match.scores) == (["ten", "twin", "red", "flip", "spare"], (30, 0))
    flips = [
        any(event.kind == "flipped" for event in tab.match.progress.events(n)) for n in range(1, 6)
    ]
    assert flips == [False, False, False, True, True]


def test_whatever_is_tapped_every_idea_is_met_and_the_lesson_is_won():
    for slips in product((False, True), repeat=5):
        tab, ideas = learn(slips)
        assert ([*dict.fromkeys(ideas)], tab.match.scores) == (
            [stage.idea for stage in STAGES],
            (30, 20 * slips[-1]),
        )
        assert ("gave Bao 20" in ending_of(tab.match, tab.profile).notes[0]) == slips[-1]
        assert ([*tab.storage], tab.address) == (["redspots:v1:settings"], "#/learn/first")


def test_it_leads_to_a_real_game_for_four_that_says_what_the_black_aces_do():
    tab, _ = learn([False] * 5)
    tab.commands.new_game()
    match = tab.match
    assert (match.game.seats, len(match.progress.view(0).hand), not match.script) == (4, 6, True)
    assert table_text_of(match).opening.endswith("ace of spades, ace of clubs.")
