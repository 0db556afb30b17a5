import re
from itertools import pairwise

import pytest

from game.cast import talk
from game.match.turns import Turns
from game.rules.jiezhugan import Jiezhugan
from game.rules.moves import Move
from game.rules.ten import Ten
from game.rules.train import Train
from game.site.sources import messages
from tests.helpers import random_game
from tests.tab import Tab

TALKED_AT = (Ten(3), Jiezhugan(2), Jiezhugan(2, ("starter",)), Train(2, ("turns-40",)))


def said(game, deal):
    turns = [step.events for step in random_game(game, deal).replay()[1:]]
    return turns, talk.remarks(turns, [*range(1, game.seats)], game.flips)


@pytest.mark.parametrize("game", [Ten(2), Ten(4), Jiezhugan(3)])
def test_talk_is_rare_never_repeats_and_owes_nothing_to_later_cards(game):
    for deal in range(30):
        turns, remarks = said(game, deal)
        assert len({remark.topic for remark in remarks}) == len(remarks) <= talk.MOST_IN_A_GAME
        assert all(b.moves - a.moves >= talk.TURNS_BETWEEN for a, b in pairwise(remarks))
        early = talk.remarks(turns[:12], [*range(1, game.seats)], game.flips)
        assert early == [remark for remark in remarks if remark.moves <= 12]


def test_each_topic_comes_up_and_is_true_of_its_turn():
    heard = set()
    for game, deal in ((game, deal) for game in TALKED_AT for deal in range(80)):
        turns, remarks = said(game, deal)
        for moves, seat, topic in remarks:
            events = turns[moves - 1]
            own = turns[moves - 1][0].seat == seat
            taken = {card for event in events for card in event.cards}
            laid = [
                [e.card for turn in turns[: moves - 1] for e in turn if e.seat == n]
                for n in (0, seat)
            ]
            flip = events[-1].worth * (events[-2].kind == "flipped")
            assert {
                "ace_lost": not own and {"AH", "AD"} & taken & {*laid[1]},
                "fed": own and any(game.worth((card,)) for card in taken & {*laid[0]}),
                "lucky": own and flip >= 20,
                "your_luck": not own and flip >= 20,
                "long": own and len(taken) >= 7,
                "your_long": not own and len(taken) >= 7,
            }[topic], (game.name, deal, moves)
            heard.add(topic)
    assert heard == set(talk.MOODS)


def test_a_remark_lasts_until_the_person_moves_again():
    tab = Tab()
    lasted = []
    match = tab.visit("game=ten&deal=12&players=human,hard")
    while not match.over:
        lasted.append(Turns(tab.play(1), bool).remark())
    assert 1 <= max(lasted.count(length) for length in lasted if length) <= 2


@pytest.mark.parametrize("language", ["en", "zh-Hans", "zh-Hant"])
def test_a_long_catch_that_leaves_cards_in_the_row_is_not_called_all_of_it(language):
    tab = Tab()
    match = tab.visit("game=jiezhugan&rules=starter,no-chain&players=human,easy&deal=926")
    tab.commands.play(Move("2D"))
    assert (Turns(match, bool).remark().topic, len(match.progress.view(0).table)) == (
        "your_long",
        6,
    )
    lines = [line for key, line in messages(language).items() if re.match(r"talk.*long$", key)]
    assert len(lines) == 10
    assert not re.search(r"(?i)\ball\b|the lot|emptied|全|光|清[仓倉]", " ".join(lines))


@pytest.mark.parametrize("address", ["#/learn/ten", "#/learn/jiezhugan", "#/puzzle/2"])
def test_the_cast_says_nothing_in_a_lesson_or_a_puzzle(monkeypatch, address):
    monkeypatch.setattr("game.match.turns.remarks", lambda *_: [talk.Remark(99, 1, "lucky")])
    assert Turns(Tab().start("game=ten", 2), bool).remark()
    assert Turns(Tab().go(address), bool).remark() is None
