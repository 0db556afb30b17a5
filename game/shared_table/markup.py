"""Marked backs, the code that puts a hand on a phone, and that phone's page."""

from itertools import pairwise

from game.match.match import Match
from game.rules.cards import FACE_DOWN, Card
from game.rules.ten import PEEK
from game.rules.view import Event
from game.seats import Edge
from game.shared_table.hand_out import seat_after, with_phones
from game.shared_table.hands import SIGNS, Hands, Showing, game_number, sign_of
from game.text.actions import Action, TableAction
from game.text.html import Attribute, Content, Html, join, tag
from game.text.names import person_name
from game.text.narration import seat_name
from game.text.pictures import coins, drawn, person_portrait, portrait, use
from game.text.widgets import Titled, button, buttons, note, question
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


def _sign(sign: str, number: int | None, **attributes: Attribute) -> Html:
    game = number and (" ", say("ledger.game", number=number))
    return tag("p.game-sign", tag("b", sign, lang="zh"), game, **attributes)


def table_sign(match: Match) -> Html:
    """Return the game's sign and number.

    A replay is no game of its series, so it has only the sign.
    """
    sign = sign_of(match.record)
    number = game_number(match) if match.series.length > 1 else None
    return _sign(sign, number, data_table_sign=SIGNS.index(sign))


def large_sign(match: Match) -> Html:
    """Return the sign as the whole room sees it, until someone has played."""
    return tag("b#large-sign", sign_of(match.record), lang="zh")


def backs(match: Match, places: tuple[Card | None, ...], may_play: bool) -> Html:
    """Return the buttons for a seat's cards.

    A card that was played leaves a gap, so that the rest stay under the same finger.
    """

    def back(place: int, card: Card | None) -> Html:
        if not card:
            return tag("span")
        if match.game.blind:
            drawing = drawn(FACE_DOWN)
            label = named(FACE_DOWN)
        elif card == FACE_DOWN:
            drawing = _mark(place)
            label = _mark_in_words(place)
        else:
            drawing = drawn(card)
            label = named(card)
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
    who = seat_name(match, seat)
    next_seat = seat_after(match, seat)
    if next_seat is None:
        onward = button(TableAction.HANDS_READY, say("shared.ready"), css_class="primary")
    else:
        words = say("shared.next", who=seat_name(match, next_seat))
        onward = button(TableAction.HAND_CODE, words, next_seat, css_class="primary")
    if match.players[seat].edge == Edge.FACE_UP:
        about = say("shared.is_face_up", who=who)
        code = None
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


def ask_face_up(match: Match, seat: int) -> Titled:
    words = tag("p", say("shared.sure_face_up", who=seat_name(match, seat)))
    no_peek = PEEK.value(match.game.rules) and note(say("shared.no_peek_face_up"))
    return question(
        say("shared.no_phone"),
        (words, no_peek),
        decline=button(TableAction.HAND_CODE, say("shared.keep_hidden"), seat, css_class="primary"),
        confirm=button(TableAction.LAY_FACE_UP, say("shared.lay_face_up"), seat),
    )


def phone_page(hands: Hands) -> Titled:
    person = hands.person
    name = person_name(person) if person.name or person.animal else say("seat.you")
    title = join(person_portrait(person), name)
    match hands.showing:
        case Showing.CARDS:
            return Titled(title, _own_cards(hands))
        case Showing.SIGNS:
            return Titled(title, _which_sign())
        case Showing.NO_SUCH_HAND:
            words = tag("h2#hand-question", say("shared.scan_again"), tabindex=-1)
            again = button(Action.NEXT_HAND, say("shared.choose_again"), css_class="tool")
            return Titled(title, words, tag("div#hand-steps", again))


def _which_sign() -> Content:
    """Return the phone's question. Every sign is offered, so that a guess seldom opens a hand."""
    signs = (
        button(Action.CHOOSE_SIGN, sign, number, data_sign=number, lang="zh")
        for number, sign in enumerate(SIGNS)
    )
    return (
        tag("h2#hand-question", say("shared.which_sign"), tabindex=-1),
        tag("div#signs", signs, role="group", aria_labelledby="hand-question"),
        tag(
            "div#hand-steps", button(Action.SAME_HAND, say("shared.same_hand"), "", "back", "tool")
        ),
    )


def _own_cards(hands: Hands) -> Content:
    hand = hands.hands[hands.shown]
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
            aria_pressed=(hands.shown, place) in hands.dimmed,
        )

    cards = (card(*pair) for pair in enumerate(hand.cards, 1))
    in_series = len(hands.hands) > 1 or hands.first > 1
    sign = _sign(hand.sign, hands.first + hands.shown if in_series else None)
    onward = in_series and button(Action.NEXT_HAND, say("shared.later"), "", "on", "tool")
    return (
        note(say("shared.how")),
        tag("div#own-hand", tag(f"div.of-{len(hand.cards)}", cards)),
        hand.bottom and tag("p#peek", say("board.bottom", card=hand.bottom)),
        tag("div#hand-steps", sign, onward),
    )


def last_play(match: Match, events: tuple[Event, ...]) -> Html:
    """Return an edge's last turn, since the message line faces only one edge.

    It shows each card that landed with what it took, and then all that the turn gained.
    """
    lines: list[Content] = []
    for landing, after in pairwise((*events, None)):
        if landing and not landing.cards:
            taken = after.cards[:-1] if after and match.game.flips else ()
            lines.append(tag("span", named(landing.card), map(named, taken)))
    worth = sum(match.game.gain(event.cards) for event in events if event.cards)
    return join(lines, worth > 0 and tag("i", "+", worth))
