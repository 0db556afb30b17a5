"""Play with family: the one door to every way of playing together."""

from game.text.actions import Action
from game.text.html import Html, tag
from game.text.widgets import Titled, button
from game.text.wording import say


def _way(action: Action, sign: str, name: str, pitch: str, look: str = "") -> Html:
    words = tag("b", say(name)), tag("small", say(pitch))
    return button(action, words, sign=sign, look=f"ribbon.{look}")


def sheet() -> Titled:
    return Titled(
        say("family.where"),
        tag("h3", say("family.in_chat")),
        _way(Action.SET_UP_CUP, "cup", "cup.name", "cup.pitch", look="cup"),
        _way(Action.SET_UP_BY_LINK, "share", "family.by_link", "family.by_link_pitch"),
        tag("h3", say("family.in_room")),
        _way(Action.SET_UP_ONE_PHONE, "phone", "family.one_phone", "family.one_phone_pitch"),
        _way(Action.SET_UP_SHARED, "tablet", "family.shared", "family.shared_pitch"),
    )
