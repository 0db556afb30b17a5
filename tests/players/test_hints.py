"""Each sentence that a hint can say, checked against what the engine then does."""

from game.players import hints
from game.rules.jiezhugan import Jiezhugan
from game.rules.moves import Move
from game.rules.ten import Ten, TenSolo
from game.site.sources import messages
from game.text.messages import Messages
from tests.helpers import position
from tests.players.test_expert import ending
from tests.rules.test_conformance import random_game

TABLES = [
    TenSolo(1),
    Ten(2),
    Ten(2, ("red-fives-10", "peek")),
    Ten(4, ("red-fives-5", "peek")),
    Jiezhugan(2),
    Jiezhugan(4, ("starter",)),
]


def claims(game, state, move, facts):
    """By key: whether that sentence is true of this move."""
    seat, card, step = state.turn, move.card, game.play(state, move)
    unseen, rest = game.view(state, seat).unseen(), set(state.hands[seat]) - {card}
    own = [(event, after) for event, after in step.event_states if event.card == card]
    taken = {one for event, _ in own for one in event.cards} - {card}
    gain = game.scores(own[-1][1])[seat] - game.scores(state)[seat]
    takers = [one for one in unseen if game.takes((card,), one)]
    took = taken and taken == set(facts.get("cards", ())) and facts["points"] == gain
    mine = facts.get("other") in rest and game.takes((card,), facts["other"])
    others_move = game.seats > 1 and step.state.turn is not None

    def flips(table, prize):
        count = sum(prize in game.takes(table, flip) for flip in unseen)
        return game.seats == 1 and (facts["count"], facts["of"]) == (count, len(unseen))

    return {
        "take": lambda: took and gain,
        "clear": lambda: took and not gain,
        "red_fives": lambda: took and {"5H", "5D"} <= {card, *taken} and own[-1][0].payment,
        "rescue": lambda: took and facts["count"] and flips(state.table, *taken),
        "last": lambda: not taken and card in step.state.piles[seat] and not others_move,
        "safe": lambda: not taken and not takers,
        "spare": lambda: not taken and not game.worth((card,)),
        "prepare": lambda: not taken and mine and flips(own[0][1].table, card),
        "risk": lambda: not taken and flips(own[0][1].table, card),
        "offer": lambda: not taken and mine and others_move and facts["count"] == len(takers),
        "expose": lambda: not taken and others_move and facts["count"] == len(takers),
        "collect": lambda: facts["count"] == gain > 0,
        "contested": lambda: not taken and facts["count"] == len(takers) > 0,
        "trap": lambda: not taken and not takers and mine,
        "unmatched": lambda: not taken and not takers,
    }


def test_every_reason_is_true_and_every_kind_is_met():
    met, say = set(), Messages(messages("en"))
    for game in TABLES:
        for deal in range(8):
            for step in random_game(game, deal).replay()[:-1]:
                view = game.view(step.state, step.state.turn)
                for move in view.moves:
                    key, facts = hints.reason(game, view, move)
                    truth = claims(game, step.state, move, facts)
                    assert truth[key.removeprefix("hint.")](), (say(key, **facts), game.name, deal)
                    assert move.card in say(key, **facts)
                    met.add(key.removeprefix("hint."))
    assert met == set(truth)


def test_the_flips_odds_are_exact():
    game = TenSolo(1)
    view = game.view(position(game, "3S KS", "7H 7S KH QD"), 0)
    assert hints.flip_odds(game, view) == {"7H": 3, "7S": 0, "KH": 2, "QD": 3}


def test_the_last_flip_is_certain_for_whoever_peeked():
    game = Ten(2, ("peek",))
    state = random_game(game, 1).replay()[-2].state
    assert hints.possible_flips(game.view(state, 1)) == state.stock


def test_at_a_table_the_risk_is_the_next_hand_and_a_king_takes_three():
    game, say = Ten(2), Messages(messages("en"))
    for table, said in (("", "next hand"), ("KS KD KC", "Take KD, KS, KC with KH")):
        view = ending(game, ["KH 2S", "3S 4S"], table, "5S 6S 7S " + ("8S" if table else "KS"))
        key, facts = hints.reason(game, view, Move("KH"))
        assert said in say(key, **facts)
