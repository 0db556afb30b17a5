"""A game by link: who the player is, passing the game on, and pasting a link."""

from game.friends.words import parting_turn, what_to_do
from game.match.match import Match, by_link
from game.seats import people_at
from game.storage.settings import Settings
from game.text.actions import Action, TableAction
from game.text.html import Content, Html, join, tag
from game.text.narration import seat_name, whose_turn
from game.text.opened import NOTICE_ID, Notice
from game.text.pictures import portrait
from game.text.widgets import Titled, button, buttons, note, own_name_field, question
from game.text.wording import say


def who_are_you(match: Match) -> Html:
    seats = match.friends
    free = [n for n in seats if not (match.players[n].name or match.players[n].person.id)]

    def answer(seat: int) -> Html:
        turn = seat == match.turn and tag("small", say("friend.to_play"))
        if free == [seat]:
            words: Content = tag("span", say("friend.someone_else"), turn)
        else:
            words = portrait(match, seat), tag("span", seat_name(match, seat), turn)
        return button(TableAction.SEAT, words, seat, data_seat=seat)

    answers = tag("div.buttons", map(answer, seats), role="group", aria_labelledby="who-title")
    title = tag("h2#who-title", say("friend.who"), tabindex=-1, aria_describedby="who-about")
    return join(tag("p#who-about", what_to_do(match, by_link(match))), title, answers)


def confirm_change() -> Titled:
    return question(
        say("friend.change_seat"),
        tag("p", say("friend.sure_change")),
        decline=button(Action.CLOSE, say("friend.stay"), css_class="primary"),
        confirm=button(TableAction.ASK_WHO, say("friend.change")),
    )


def news(match: Match, key: str) -> Notice:
    """Return what to tell of a link that changed less than the player may expect."""
    now = say("result.over") if match.turn is None else whose_turn(match, match.turn)
    return Notice((say(key), " ", tag("b", now)))


def two_ways(match: Match, other: Match) -> Notice:
    """Return the question of which goes on, of two games in which different moves were sent."""
    this_way = button(
        Action.DISMISS, parting_turn(match, by_link(match)), NOTICE_ID, css_class="primary"
    )
    other_way = button(Action.RESUME, parting_turn(other, by_link(other)), other.id)
    return Notice(say("friend.two_ways"), (this_way, other_way))


def away(match: Match, settings: Settings) -> Html:
    """Return the buttons that pass the game on.

    A game's first Send asks for a name if there is none. A device's says what a link holds.
    """
    unsent = match.is_unsent
    key, css_class = ("friend.send", "primary") if unsent else ("friend.send_again", "")
    send = button(TableAction.SEND, say(key), icon="share", css_class=css_class, id="send")
    copy = button(Action.COPY, say("share.copy"), TableAction.SEND)
    actions = buttons(send, copy, button(TableAction.QR_CODE, say("friend.qr")))
    is_first = unsent and settings["has_sent"] == "no"
    is_unknown = not (match.players[match.first_person].name or settings.introduced)
    asks = unsent and is_unknown and len(match.decisions()) <= 1
    if not (is_first or asks):
        return tag("form", actions)
    person = people_at(match.players)[match.first_person]
    return tag(
        "form.first",
        asks and own_name_field(person, "own-name"),
        is_first and note(say("friend.honest")),
        actions,
    )


def paste_box() -> Html:
    """Return the box for a pasted link.

    On an iPhone, a link never opens in the app on the home screen.
    """
    words = say("games.paste")
    box = tag(
        "textarea#pasted",
        rows=1,
        placeholder=words,
        aria_label=words,
        autocapitalize="off",
        enterkeyhint="go",
    )
    return tag("form#paste.buttons", box, button(Action.PASTE_LINK, say("games.open")))
