import pytest

from game.match.turns import Turns
from game.shared_table.markup import last_play
from game.site.sources import messages
from game.text import narration
from game.text.wording import set_language
from game.ui.markup import captions
from game.views import table_text_of
from tests.helpers import deck_with
from tests.markup import read
from tests.tab import Tab

ROW = dict(enumerate(["KS", "QS", "JS", "TS", "9S", "8S", "6S", "5S", "7S", "2H", "7D", "4C"], 40))


def opened(query, placed):
    return Tab().visit(f"{query}&deck={''.join(deck_with(placed))}")


@pytest.mark.parametrize(
    ("query", "placed", "told"),
    [
        (
            "game=ten-solo&moves=3H",
            {0: "3H", 24: "7D", 25: "KH", 28: "KS"},
            "You took 7 of diamonds with 3 of hearts for 10. "
            "The flip king of spades stole king of hearts for 10.",
        ),
        (
            "game=ten&players=hard,human&moves=KS",
            {0: "KS", 28: "KC"},
            "Uncle Fu laid down king of spades. The flip king of clubs took king of spades.",
        ),
        (
            "game=jiezhugan&rules=starter&players=human,human&moves=4H",
            {0: "4H", **ROW},
            "The Tiger laid 4 of hearts and collected 2 cards. "
            "Chain: 7 of spades matches 7 of diamonds, 3 more.",
        ),
    ],
)
def test_a_turn_is_a_sentence_for_each_card(query, placed, told):
    match = opened(query, placed)
    assert narration.turn(match, match.progress.events(1)) == told


def test_computers_have_names():
    match = Tab().visit("game=ten&players=easy,human,hard")
    names = [narration.seat_name(match, seat) for seat in range(3)]
    assert names == ["Little Bao", "You", "Uncle Fu"]


@pytest.mark.parametrize(
    ("winners", "told"),
    [((1,), "You win!"), ((0,), "Little Bao wins"), ((0, 1), "A draw: Little Bao, You")],
)
def test_who_won(winners, told):
    match = Tab().visit("game=ten&players=easy,human")
    assert narration.announce_winners(match, winners, "verdict") == told


def test_a_solo_verdict_is_its_grade():
    match = Tab().start("game=ten-solo&deal=5")
    assert (match.scores[0], narration.verdict(match)) == (187, "Nicely done!")


@pytest.mark.parametrize(
    ("query", "named"),
    [("game=jiezhugan&rules=no-chain", ["No chains"]), ("game=train&rules=turns-7", ["7 turns"])],
)
def test_the_house_rules_in_force(query, named):
    assert narration.house_rules(Tab().visit(query).game) == named


def test_three_kings_are_explained_at_the_deal_and_all_four_show_in_the_capture():
    tab = Tab()
    match = tab.visit("game=ten&seats=4&players=hard,hard,hard,human&deal=4189")
    kings = {card for card in match.progress.view(0).table if card[0] == "K"}
    assert {*match.game.taken_together(match.progress.view(0).table)} == kings
    message = captions.message(Turns(match, bool), table_text_of(match))
    assert "the fourth takes" in read(message).text
    while kings & {*match.progress.view(0).table}:
        *_, move = match.thoughts(match.turn) if match.turn < 3 else match.progress.view(3).moves
        tab.commands.play(move)
    events = match.progress.events(tab.moves)
    drawn = [one["aria-label"] for one in read(last_play(match, events)).all(role="img")]
    assert sum("king" in name for name in drawn) == 4
    assert "takes all three" in narration.turn(match, events)
    assert narration.three_of_a_kind(match, tab.moves) == ""


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
def test_a_steal_is_never_told_as_a_gain(language):
    set_language(messages(language))
    match = Tab().start("game=ten-solo&deal=5")
    turns = [match.progress.events(moves) for moves in range(1, 25)]
    steals = [events for events in turns if events[-1].kind == "stolen" and events[-1].worth]
    assert steals
    assert not [
        steal for steal in steals if "得" in narration.turn(match, steal).partition("偷走")[2]
    ]
