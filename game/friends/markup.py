"""A game by link: who the player is, passing the game on, and pasting a link."""

from game.match.match import Match
from game.storage.settings import Settings
from game.text.actions import Action, TableAction
from game.text.html import Html, join, tag
from game.text.narration import seat_name
from game.text.widgets import button, buttons, name_field, note
from game.text.wording import say


def who_are_you(match: Match) -> Html:
    seats = sorted(match.people + match.friends)
    unnamed = [seat for seat in seats if not match.players[seat].name]

    def answer(seat: int) -> Html:
        name = say("friend.someone_else") if unnamed == [seat] else seat_name(match, seat)
        turn = seat == match.turn and tag("small", say("friend.to_play"))
        return button(TableAction.SEAT, (name, turn), seat, data_seat=seat)

    answers = tag("div.buttons", map(answer, seats), role="group", aria_labelledby="who-title")
    return join(tag("h2#who-title", say("friend.who"), tabindex=-1), answers)


def away(match: Match, settings: Settings) -> Html:
    """Before a device's first Send, this also asks for a name and says what a link holds."""
    key, look = ("friend.send", "primary") if match.unsent else ("friend.send_again", "")
    send = button(TableAction.SEND, say(key), sign="share", look=look, id="send")
    copy = button(Action.COPY, say("share.copy"), TableAction.SEND)
    actions = buttons(send, copy, button(TableAction.QR_CODE, say("friend.qr")))
    if settings["has_sent"] == "yes" or not match.unsent:
        return tag("form", actions)
    unnamed = not match.players[match.first_person].name
    return tag(
        "form.first", unnamed and name_field(settings["name"]), note(say("friend.honest")), actions
    )


def paste_box() -> Html:
    """On an iPhone, a link never opens in the app on the home screen."""
    words = say("games.paste")
    box = tag("textarea#pasted", rows=1, placeholder=words, aria_label=words, autocapitalize="off")
    return tag("form#paste.buttons", box, button(Action.PASTE_LINK, say("games.open")))
