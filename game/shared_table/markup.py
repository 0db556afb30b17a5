"""Marked backs, the code that puts a hand on a phone, and that phone's page."""

from game.match.match import Match
from game.rules.cards import FACE_DOWN, Card
from game.seats import Edge
from game.shared_table.hands import Hands, game_number, sign_of, with_phones
from game.text.actions import Action, TableAction
from game.text.html import Content, Html, join, tag
from game.text.names import person_name
from game.text.narration import seat_name
from game.text.pictures import coins, drawn, person_portrait, portrait, use
from game.text.widgets import Titled, button, buttons, note
from game.text.wording import named, say

# By place. None is like a suit, and each has its own colour in the styles.
SHAPES = (
    *("circle", "square", "triangle", "star", "moon", "cross"),
    *("ring", "bolt", "arch", "hourglass", "bars", "sun"),
)


def _mark(place: int) -> Html:
    shape = tag("svg", use(f"mark-{SHAPES[place - 1]}"), viewBox="-10 -10 20 20")
    return tag("span.mark", shape, tag("small", place), data_mark=place, aria_hidden=True)


def _mark_in_words(place: int) -> str:
    return say("shared.mark", number=place, shape=say(f"shape.{SHAPES[place - 1]}"))


def _sign(number: int, sign: str) -> Html:
    return tag("p.game-sign", tag("b", sign, lang="zh"), " ", say("ledger.game", number=number))


def table_sign(match: Match) -> Html:
    return _sign(game_number(match), sign_of(match.record))


def backs(match: Match, places: tuple[Card | None, ...], may_play: bool) -> Html:
    """A card that was played leaves a gap, so that the rest stay under the same finger."""

    def back(place: int, card: Card | None) -> Html:
        if not card:
            return tag("span")
        if match.game.blind:
            drawing, label = drawn(FACE_DOWN), named(FACE_DOWN)
        elif card == FACE_DOWN:
            drawing, label = _mark(place), _mark_in_words(place)
        else:
            drawing, label = drawn(card), named(card)
        return tag(
            "button", drawing, data_place=place, aria_label=label, aria_disabled=not may_play
        )

    return join(back(place, card) for place, card in enumerate(places, 1))


def hand_buttons(match: Match, seat: int) -> Content:
    """Offer a person their hand, until they have played from it."""
    if seat not in with_phones(match) or seat in map(match.progress.turn, match.decisions()):
        return None
    return (
        button(TableAction.HAND_CODE, say("shared.scan_short"), seat, "scan", "tool"),
        button(TableAction.HAND_LINK, say("friend.send"), seat, "share", "tool", data_seat=seat),
    )


def code_sheet(match: Match, seat: int, code: Content) -> Titled:
    """Show one person's code. Everyone at this device has a turn, in the order that they sit."""
    people = sorted(match.people, key=lambda seat: match.players[seat].number)
    who, later = seat_name(match, seat), people[people.index(seat) + 1 :]
    if later:
        words = say("shared.next", who=seat_name(match, later[0]))
        onward = button(TableAction.HAND_CODE, words, later[0], look="primary")
    else:
        onward = button(Action.CLOSE, say("shared.ready"), look="primary")
    if match.players[seat].edge == Edge.FACE_UP:
        about, code = say("shared.is_face_up", who=who), None
        others = [button(TableAction.TURN_HAND, say("shared.has_phone"), seat)]
    else:
        about = say("shared.scan_about", who=who)
        others = [
            button(TableAction.SEND_HAND, say("shared.send"), seat, "share"),
            button(TableAction.TURN_HAND, say("shared.no_phone"), seat),
        ]
    whose = tag("p.person", portrait(match, seat), tag("b", about))
    body = tag("div#hand-code", whose, code, buttons(others), buttons(onward))
    return Titled(say("shared.hands"), body)


def phone_page(hands: Hands) -> Titled:
    hand, shown, person = hands.hands[hands.shown], hands.shown, hands.person
    points = coins(hands.game, hand.cards)

    def card(place: int, card: Card) -> Html:
        return tag(
            f"button#place-{place}",
            drawn(card, data_points=points.get(card)),
            _mark(place),
            data_action=Action.DIM_CARD,
            data_arg=place,
            data_place=place,
            data_card=card,
            aria_label=say("comma").join([named(card), _mark_in_words(place)]),
            aria_pressed=(shown, place) in hands.dimmed,
        )

    def step(by: int, key: str, sign: str) -> Content:
        is_end = not 0 <= shown + by < len(hands.hands)
        return len(hands.hands) > 1 and button(
            Action.HAND_GAME, say(key), shown + by, sign, "tool", id=f"hand-{sign}", disabled=is_end
        )

    cards = (card(*pair) for pair in enumerate(hand.cards, 1))
    bottom = hand.bottom and tag("p#peek", say("board.bottom", card=hand.bottom))
    sign = _sign(hands.first + shown, hand.sign)
    return Titled(
        join(
            person_portrait(person),
            person_name(person) if person.name or person.animal else say("seat.you"),
        ),
        note(say("shared.how")),
        tag("div#own-hand", tag(f"div.of-{len(hand.cards)}", cards)),
        bottom,
        tag(
            "div#hand-steps",
            step(-1, "shared.earlier", "back"),
            sign,
            step(1, "shared.later", "on"),
        ),
    )
