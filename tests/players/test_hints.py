"""Each sentence that a hint can say, checked against what the engine then does."""

from functools import lru_cache
from itertools import product, takewhile

import pytest

from game.coaching.advice import advise
from game.coaching.review import Review
from game.players import hints
from game.players.coach import Decision
from game.rules.jiezhugan import Jiezhugan
from game.rules.moves import Move
from game.rules.ten import Ten, TenSolo
from game.site.sources import messages
from game.text.messages import Messages
from tests.helpers import ending, position, random_game
from tests.markup import read
from tests.tab import Tab

TABLES = [
    TenSolo(1),
    Ten(2),
    Ten(2, ("red-fives-10", "peek")),
    Ten(4, ("red-fives-5", "peek")),
    Ten(3),
    Jiezhugan(2),
    Jiezhugan(3, ("starter", "no-chain")),
    Jiezhugan(4, ("starter",)),
]


@lru_cache(maxsize=64)
def takers_of(game, state, card):
    """Return the unseen cards that the engine lets take a card, on the table or once it is laid."""
    table = state.table if card in state.table else (*state.table, card)
    by_rank = {}
    found = []
    for unseen in game.view(state, state.turn).unseen():
        if unseen[0] not in by_rank:
            then = state._replace(hands=((unseen,),) * game.seats, table=table, stock=(unseen,))
            # In solo only a flip can take it, and a flip names no card.
            may_name = game.flips and game.seats > 1 and card in game.partners(table, unseen)
            events = game.play(then, Move(unseen, card if may_name else None)).events
            own = takewhile(lambda event: event.kind != "flipped", events)
            by_rank[unseen[0]] = any(card in event.cards for event in own)
        if by_rank[unseen[0]]:
            found.append(unseen)
    return found


def claims(game, state, move, other, facts):
    """By key: whether that sentence is true of these two moves, by what the engine then does."""
    seat = state.turn
    card = move.card
    unseen = game.view(state, seat).unseen()
    rest = set(state.hands[seat]) - {card}

    def effect(move):
        own = [pair for pair in game.play(state, move).event_states if pair[0].card == move.card]
        taken = {card for event, _ in own for card in event.cards} - {move.card}
        return taken, game.scores(own[-1][1])[seat] - game.scores(state)[seat]

    def takers(card):
        return takers_of(game, state, card)

    def most_given(card):
        return max(game.gain((card, taker)) for taker in takers(card))

    (taken, gain) = effect(move)
    (missed, other_gain) = effect(other)
    partner = facts.get("partner")
    assert (taken, missed) == ({*facts["cards"]}, {*facts["others"]})
    points = (facts["points"], facts["other_points"])
    lays = not (taken or missed)
    mine = partner in rest and game.takes((card,), partner)
    stays = missed and not missed & taken and other.card in rest
    risk = len(takers(facts["cards"][0] if taken else card))
    other_risk = len(takers(facts["others"][0] if missed else other.card))
    return {
        "richer": lambda: missed and points == (gain, other_gain) and gain > other_gain,
        "takes": lambda: not missed and facts["points"] == gain > 0,
        "clears": lambda: taken and not missed and not gain,
        "first": lambda: (
            taken
            and stays
            and (facts["count"], facts["other_count"]) == (risk, other_risk)
            and risk > other_risk
        ),
        "first_safe": lambda: taken and stays and risk > other_risk == 0,
        "prepares": lambda: not taken and stays and mine and risk == other_risk == 0,
        "keeps": lambda: (
            other.card in rest
            and partner in {*unseen, *rest} - {other.card}
            and game.takes((partner,), other.card)
            and game.worth((partner,)) > max(game.worth((card,)) for card in missed)
            and all(
                game.worth((card,)) > max(game.worth((card,)) for card in missed)
                and game.takes((card,), other.card)
                for card in rest - {other.card}
                if card[0] == other.card[0]
            )
        ),
        "waits": lambda: stays and not other_risk,
        "yours": lambda: lays and mine and not risk,
        "safe": lambda: lays and not risk and facts["count"] == other_risk > 0,
        "cheaper": lambda: (
            lays
            and points == (game.worth((card,)), game.worth((other.card,)))
            and points[0] < points[1]
        ),
        "feeds_less": lambda: (
            lays and points == (most_given(card), most_given(other.card)) and points[0] < points[1]
        ),
        "fewer": lambda: lays and facts["own_count"] == risk < other_risk == facts["count"],
        "sets_up": lambda: lays and mine and facts["points"] == game.gain((card, partner)) > 0,
        "collects": lambda: not missed and facts["points"] == gain > 0,
        "collects_more": lambda: points == (gain, other_gain) and gain > other_gain > 0,
        "grows": lambda: not taken and stays and not any(map(takers, (*state.table, card))),
        "estimate": lambda: gain <= other_gain and facts["count"] == 3,
        "estimate_target": lambda: card == other.card and taken != missed,
    }


def test_every_comparison_is_true_and_every_kind_is_met():
    met = set()
    say = Messages(messages("en"))
    for game, deal in product(TABLES, range(5)):
        for step in random_game(game, deal).replay()[:-1]:
            view = game.view(step.state, step.state.turn)
            for move in view.moves:
                if other := hints.obvious_other(game, view, move):
                    key, facts = hints.compare(game, view, move, other, margin=3.2)
                    truth = claims(game, step.state, move, other, facts)
                    words = say(key, **facts)
                    assert truth[key.removeprefix("hint.")](), (words, game.name, deal)
                    assert move.card in words
                    assert other.card in words or view.moves[other][0] in words
                    met.add(key.removeprefix("hint."))
    assert met == set(truth)


def test_a_hint_names_the_obvious_other_move_and_says_when_it_is_only_an_estimate():
    game = Ten(2)
    say = Messages(messages("en"))
    view = ending(game, ["6C 7C 4S", "KS QS JS"], "", "3S 3H 3D 5S 5C 2S")
    key, facts = hints.compare(game, view, Move("6C"), Move("7C"), margin=2)
    assert say(key, **facts) == "Lay 6C, not 7C: no unseen card can take it, but your 4S can."
    said = [
        say(key, **facts)
        for key, facts in (hints.compare(game, view, Move("7C"), Move("6C"), n) for n in (2, 0.3))
    ]
    assert ["No one fact says why" in said[0], "about as good" in said[1]] == [True, True]


def test_the_flips_odds_are_exact():
    game = TenSolo(1)
    view = game.view(position(game, "3S KS", "7H 7S KH QD"), 0)
    assert hints.flip_odds(game, view) == {"7H": 3, "7S": 0, "KH": 2, "QD": 3}


def test_the_last_flip_is_certain_for_whoever_peeked():
    game = Ten(2, ("peek",))
    state = random_game(game, 1).replay()[-2].state
    assert hints.possible_flips(game.view(state, 1)) == state.stock


def hint(match):
    *_, (move, (key, facts)) = filter(None, advise(match, match.progress.view(match.turn)))
    return move, Messages(messages("en"))(key, **facts)


@pytest.mark.parametrize(
    ("position", "false"),
    [("deal=1&moves=5H", "no unseen card can take"), ("deal=18&moves=QS,QH,4C", "only 1 ")],
)
def test_a_hint_counts_the_matches_that_lie_earlier_in_the_row(position, false):
    assert false not in hint(Tab().visit(f"game=jiezhugan&players=hard,human&{position}"))[1]


def test_a_card_is_not_kept_for_what_its_twin_in_the_hand_can_take():
    match = Tab().visit("game=ten-solo&deal=13")
    while {"9D", "9S"} <= {*match.progress.view(0).hand}:
        move, words = hint(match)
        assert "don't spend 9D" not in words
        match.play(move)


def test_a_review_never_calls_a_move_worse_and_about_as_good():
    match = Tab().start("game=jiezhugan&players=human,easy&deal=1")
    view = match.progress.view(0, 0)
    played, better = [move for move in view.moves if move.card[0] == view.hand[0][0]][:2]
    review = Review(match, 0, [Decision(0, played, better, 0, cost=0.7, exact=False)])
    words = read(review.step()).text
    assert ("by about 1 card" in words, "as good" in words) == (True, False)
