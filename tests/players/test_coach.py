from statistics import fmean

import pytest

from game.players import coach
from game.rules.cards import shuffled
from game.rules.jiezhugan import Jiezhugan
from game.rules.moves import Move
from game.rules.ten import Ten, TenSolo
from game.site.sources import messages
from game.text.messages import Messages
from tests.helpers import position, table_name
from tests.players.test_expert import ending
from tests.rules.test_conformance import random_game

say = Messages(messages("en"))


def test_the_flips_odds_are_exact():
    game = TenSolo(1)
    view = game.view(position(game, "3S KS", "7H 7S KH QD"), 0)
    assert coach.flip_odds(game, view) == {"7H": 3, "7S": 0, "KH": 2, "QD": 3}


@pytest.mark.parametrize(
    ("game", "hands", "table", "stock", "reason"),
    [
        (TenSolo(1), ["AS 2C"], "9H", "AC 2S", "would steal it one time in 2"),
        (TenSolo(1), ["AS 2C"], "9H", "3C 2S", "for 40 points"),
        (Ten(2), ["AS", "2C"], "9C", "3C 2S", "scores nothing"),
        (TenSolo(1), ["KH 2C"], "", "3C 2S", "no card that you haven't seen"),
        (TenSolo(1), ["KS 2C"], "", "KC 2S", "worth no points"),
        (TenSolo(1), ["KH KS"], "", "KC KD", "for your KS to take. The next flip gets it first 2"),
        (TenSolo(1), ["KH 2C"], "", "KC 2S", "only one time in 2"),
        (Jiezhugan(2), ["KH", "2S"], "KS 4C", "", "collects 3 cards"),
        (Jiezhugan(2), ["KH KS", "2S"], "", "", "you still hold KS"),
        (Jiezhugan(2), ["KH", "2S"], "", "", "nobody else can match it."),
        (Jiezhugan(2), ["KH", "KS KD"], "", "", "2 of its rank"),
    ],
)
def test_a_hints_reason_is_true(game, hands, table, stock, reason):
    key, facts = coach.reason(game, ending(game, hands, table, stock), Move(hands[0][:2]))
    assert reason in say(key, **facts)


def test_a_review_charges_only_for_what_could_be_known():
    game = TenSolo(1)
    record = random_game(game, 3)
    views = [game.view(step.state, 0) for step in record.replay()]
    decisions = []
    for view, move in zip(views, record.moves, strict=False):
        *_, values = coach.appraise(game, view)
        decisions.append(coach.decision(game, view, move, values))
        assert coach.decision(game, view, decisions[-1].better, values).cost == 0
    assert decisions[-1].expected - decisions[-1].cost == pytest.approx(views[-1].scores[0])
    parts = coach.account(game, decisions, views[-1])
    # Luck is what the flips did to each estimate, added up without reference to the other parts.
    after = [decision.expected - decision.cost for decision in decisions]
    surprises = [
        later.expected - before for later, before in zip(decisions[1:], after, strict=False)
    ]
    assert parts.luck == pytest.approx(sum(surprises), abs=1)
    assert parts.play < -30


@pytest.mark.parametrize("game", [TenSolo(1), Ten(2), Ten(3), Ten(4)], ids=table_name)
def test_an_average_deal_is_neither_blamed_nor_praised(game):
    def share_of_the_deal(deal):
        view = game.view(game.deal(shuffled(deal)).state, 0)
        *_, values = coach.appraise(game, view)
        first = coach.decision(game, view, next(iter(values)), values)
        return coach.account(game, [first], view).deal

    # Three standard errors: a deal's share varies by about 30 points.
    assert abs(fmean(map(share_of_the_deal, range(60)))) < 12
