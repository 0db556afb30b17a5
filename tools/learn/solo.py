"""Finds the price of each solo turn, at which the families want one play a turn in all."""

from collections import deque
from statistics import fmean

from game.players.expert.ten.families import FAMILIES, FAMILY, by_family
from game.players.expert.ten.solo import TURNS, Solver, flipped, kinds, plays
from game.rules.cards import Cards, shuffled
from game.rules.ten import TenSolo
from tools.learn import FIRST_DEAL, LEARNED

ROUNDS = 24
DEALS_A_ROUND = 40
GAME = TenSolo(1)


def turns_wanted(solver: Solver, deck: Cards) -> list[int]:
    """Let each family play as it likes, and count the plays by the number of turns left."""
    state = GAME.deal(deck).state
    wanted = [0] * (TURNS + 1)
    hand, table, stock = map(by_family, (state.hands[0], state.table, state.stock))
    for family in FAMILIES:
        position = kinds(GAME, hand[family]), kinds(GAME, table[family]), kinds(GAME, stock[family])
        deque(solver.solve(position), maxlen=0)
        for left, flip in zip(range(TURNS, 0, -1), state.stock, strict=True):
            values = solver.values(position)
            if values.before_play[left] > values.before_flip[left]:
                wanted[left] += 1
                options = plays(position)
                position = max(options, key=lambda p: p[0] + solver.values(p[1]).before_flip[left])[
                    1
                ]
            if FAMILY[flip[0]] == family:
                position = flipped(position, kinds(GAME, (flip,))[0])
    return wanted


def prices() -> list[float]:
    found = [0.0] * (TURNS + 1)
    for number in range(ROUNDS):
        solver = Solver(tuple(found))
        first = FIRST_DEAL + number * DEALS_A_ROUND
        deals = [turns_wanted(solver, shuffled(first + n)) for n in range(DEALS_A_ROUND)]
        for left in range(1, TURNS + 1):
            found[left] += (fmean(deal[left] for deal in deals) - 1) * 0.5 / (number + 3)
    return [round(price - min(found[1:]), 3) for price in found]


def main() -> None:
    lines = "".join(f"    {price},\n" for price in [0.0, *prices()[1:]])
    (LEARNED / "solo.py").write_text(
        '"""The price of a play, by the number of turns left, from tools/learn/solo.py."""\n\n'
        f"PRICES = (\n{lines})\n"
    )


if __name__ == "__main__":
    main()
