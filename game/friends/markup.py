"""A game by link: who the player is, passing the game on, and pasting a link."""

from game.friends.sending import is_unsent
from game.match.match import Match
from game.match.opened import Opened
from game.storage.settings import Settings
from game.text.actions import Action, TableAction
from game.text.html import Content, Html, join, tag
from game.text.narration import seat_name, whose_turn
from game.text.widgets import Titled, button, buttons, name_field, note, question
from game.text.wording import say


def who_are_you(match: Match) -> Html:
    seats = match.friends
    unnamed = [seat for seat in seats if not match.players[seat].name]

    def answer(seat: int) -> Html:
        name = say("friend.someone_else") if unnamed == [seat] else seat_name(match, seat)
        turn = seat == match.turn and tag("small", say("friend.to_play"))
        return button(TableAction.SEAT, (name, turn), seat, data_seat=seat)

    answers = tag("div.buttons", map(answer, seats), role="group", aria_labelledby="who-title")
    return join(tag("h2#who-title", say("friend.who"), tabindex=-1), answers)


def confirm_change() -> Titled:
    return question(
        say("friend.change_seat"),
        tag("p", say("friend.sure_change")),
        decline=button(Action.CLOSE, say("friend.stay"), look="primary"),
        confirm=button(TableAction.ASK_WHO, say("friend.change")),
    )


def news(opened: Opened, notice_id: str) -> tuple[Content, Content]:
    """Return what to tell of a link that was opened, and any buttons that go with it."""
    match = opened.match
    now = say("result.over") if match.turn is None else whose_turn(match, match.turn)
    ways = opened.other_way and (
        button(Action.DISMISS, say("friend.this_way"), notice_id, look="primary"),
        button(Action.RESUME, say("friend.other_way"), opened.other_way),
    )
    return (say(opened.news), " ", tag("b", now)), ways


def away(match: Match, settings: Settings) -> Html:
    """Before a device's first Send, this also asks for a name and says what a link holds."""
    unsent = is_unsent(match)
    key, look = ("friend.send", "primary") if unsent else ("friend.send_again", "")
    send = button(TableAction.SEND, say(key), sign="share", look=look, id="send")
    copy = button(Action.COPY, say("share.copy"), TableAction.SEND)
    actions = buttons(send, copy, button(TableAction.QR_CODE, say("friend.qr")))
    if settings["has_sent"] == "yes" or not unsent:
        return tag("form", actions)
    unnamed = not match.players[match.first_person].name
    return tag(
        "form.first", unnamed and name_field(settings["name"]), note(say("friend.honest")), actions
    )


def paste_box() -> Html:
    """On an iPhone, a link never opens in the app on the home screen."""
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
