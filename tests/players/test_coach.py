from statistics import fmean

import pytest

from game.players import coach
from game.rules.cards import shuffled
from game.rules.jiezhugan import Jiezhugan
from game.rules.moves import Move
from game.rules.ten import Ten, TenSolo
from tests.helpers import plain_results, random_game, table_name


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


def test_a_chance_that_is_missed_on_every_turn_is_listed_once():
    def missed(rank, cost):
        return coach.Decision(0, Move("2S"), Move(rank + "H"), 0, cost, False)

    found = coach.mistakes([missed("7", 5), missed("7", 6), missed("K", 0), missed("7", 2)])
    assert [decision.cost for decision in found] == [6, 2]


def test_the_lead_is_over_the_best_of_the_others():
    game = Jiezhugan(5)
    view = game.view(game.deal(shuffled(1)).state, 0)._replace(scores=(15, 18, 6, 6, 6))
    assert coach.standing(game, view) == -3


@pytest.mark.parametrize("rules", [(), ("starter",)])
def test_an_exact_verdict_is_what_a_plain_search_finds(rules):
    game = Jiezhugan(2, rules)
    for deal in range(12):
        record = random_game(game, deal)
        state = record.replay()[-9 + deal % 2].state
        move = record.moves[-8 + deal % 2]
        view = game.view(state, state.turn)
        *_, values = coach.appraise(game, view)
        verdict = coach.decision(game, view, move, values)
        truth = plain_results(game, state)
        assert (verdict.exact, verdict.expected) == (True, max(truth.values()))
        assert verdict.expected - verdict.cost == truth[move]
