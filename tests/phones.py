"""The phones round a shared table. Their holders do what the table says, and nothing else."""

from game.controller.routes import read_route
from game.shared_table import hand_out
from game.shared_table.hands import Showing, hands_of, sign_of, write_hands


class Phones:
    def __init__(self):
        self._held = {}  # by the player's number

    def scan(self, match):
        for seat in hand_out.seats_in_order(match):
            self._held[match.players[seat].number] = read_route(write_hands(hands_of(match, seat)))

    def follow(self, tab):
        match = tab.match
        sign = sign_of(tab.match.record)
        if tab.screen.hand_out is not None:
            self.scan(match)
            tab.commands.run(hand_out.move_to, None)
            tab.screen.hand_out = None
        for number, phone in self._held.items():
            if phone.hands[phone.shown].sign != sign:
                self._held[number] = phone.with_sign(sign)

    def check(self, match):
        for seat in hand_out.with_phones(match):
            phone = self._held[match.players[seat].number]
            hand = phone.hands[phone.shown]
            dealt = match.progress.view(seat, 0)
            assert phone.showing == Showing.CARDS, "a phone has to scan, and wasn't told"
            assert hand.cards == match.progress.places(seat, 0), "it has other cards"
            assert hand.bottom == dealt.bottom
