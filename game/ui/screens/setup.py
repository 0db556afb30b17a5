"""Opens the setup sheet, and changes its table as buttons are pressed."""

from dataclasses import dataclass, field

from game.formats.seating import FRIEND, HUMAN, read_name
from game.match.table_setup import NOBODY, Draft, Setup, Way
from game.people import Person
from game.rules import GAMES
from game.seats import seated
from game.storage import dealing
from game.storage.profile import Profile
from game.text.actions import Picking
from game.text.html import Html
from game.text.widgets import Titled, alert
from game.text.wording import say
from game.ui import sheet
from game.ui.browser.dom import by_id, control, document, fill, find, language
from game.ui.markup import setup as markup
from game.ui.markup import setup_rules
from game.ui.screens import person


@dataclass
class SetupSheet:
    draft: Draft
    opened_for: Draft  # Opened for the same table again, the sheet is as it was left.
    for_family: bool  # They have chosen how they will play.
    is_brief: bool
    unseated: dict[int, Person] = field(default_factory=dict)  # in case they are put back

    @property
    def person(self) -> Person:
        return self.draft.players[self.draft.selected].person


_open: list[SetupSheet] = []  # the one on show, or last left without dealing


def forget() -> None:
    _open.clear()


def show(profile: Profile, draft: Draft, for_family: bool = False) -> None:
    if not _open or (_open[0].opened_for, _open[0].for_family) != (draft, for_family):
        shown = _with_owner(profile, draft)
        if for_family:
            shown = shown.at_first_unnamed()
        _open[:] = [SetupSheet(shown, draft, for_family, is_brief=for_family)]
    _show_again()


def _with_owner(profile: Profile, draft: Draft) -> Draft:
    """Return the draft with the owner in its first seat.

    On one phone, the first seat may have been given to someone else.
    """
    first = draft.players[0]
    if first.human and draft.people > 1 and (draft.by_link or first.person == NOBODY):
        draft = draft._replace(selected=0).with_player(HUMAN, profile.settings.person)
    return draft._replace(selected=1)


def show_for_family(profile: Profile, way: Way) -> None:
    """The family is as it last sat, and plays Chinese Ten if that game can't be played this way."""
    last = profile.last_set_up(FRIEND)
    usual = GAMES[markup.AT_A_TABLE[0]].usual()
    draft = Draft.of(dealing.setup_of(last) if last else Setup(usual, seated([HUMAN, HUMAN])))
    if not way.suits(draft.game):
        draft = draft.with_game(usual.usual(min(draft.game.seats, usual.seat_counts[-1])), "")
    show(profile, draft.with_way(way), for_family=True)


def edit(profile: Profile, arg: str) -> None:
    (change, value) = arg.split()
    editing = _open[0]
    level = profile.settings["level"]
    draft = editing.draft
    match change:
        case "game":
            seats = min(draft.game.seats, GAMES[value].seat_counts[-1])
            draft = draft.with_game(GAMES[value].suggested(seats), level)
        case "people":
            draft = draft.with_people(int(value)).at_first_unnamed()
        case "title":
            title = say("person.titles").split()[int(value)]
            named = Person(title, editing.person.animal)
            draft = draft.with_player(HUMAN, named).at_first_unnamed()
        case "more":
            editing.is_brief = False
        case "sit":
            draft = draft._replace(selected=int(value))
        case "add":
            draft = draft.with_another_seat(level)
        case "remove":
            draft = draft.without_the_seat(level)
            editing.unseated.clear()
        case "kind":
            if not draft.players[draft.selected].computer:
                editing.unseated[draft.selected] = editing.person
            returning = editing.unseated.get(draft.selected, NOBODY)
            draft = draft.with_player(value, returning if value == HUMAN else NOBODY)
        case "first":
            draft = draft._replace(first=int(value))
        case "way":
            draft = draft.with_way(Way(value))
        case "preset":
            draft = draft.with_preset(value, level)
    _redraw(draft)


def read_rules() -> None:
    fields = document.querySelectorAll("#setup details :is(input, select)")
    unticked = "[type=checkbox]:not(:checked)"
    values = {
        element.id: "" if element.matches(unticked) else control(element.id).value
        for element in fields
    }
    _redraw(setup_rules.read(_open[0].draft, values))


def rename() -> None:
    """Only the picture is drawn again, so that typing isn't disturbed."""
    editing = _open[0]
    name = read_name(control("seat-name").value)
    editing.draft = editing.draft.with_player(HUMAN, Person(name, editing.person.animal))
    fill("oval", markup.table(editing.draft, may_grow=not editing.is_brief))
    fill("setup-problem")


def pick_person() -> None:
    person.show(_open[0].person, Picking.SEAT)


def seat_person(profile: Profile, picked: Person) -> None:
    """The first seat is the owner's, so a face picked for it is theirs in every game."""
    editing = _open[0]
    editing.draft = editing.draft.with_player(HUMAN, picked)
    if editing.draft.selected == 0 and picked.animal:
        profile.settings["animal"] = picked.animal
    _show_again()


def leave_name() -> None:
    """Go on to the next name, or else to the button that deals."""
    draft = _open[0].draft
    if (seat := draft.next_unnamed()) is None:
        find("#setup-end .primary").focus()
    else:
        _redraw(draft._replace(selected=seat))
        by_id("seat-name").focus()


def chosen(profile: Profile) -> Setup | None:
    """Return the table to deal for. If people couldn't be told apart, the sheet says so instead."""
    draft = _open[0].draft
    if (seat := markup.repeated_name(draft)) is not None:
        _object_to(seat, say("setup.same_name", who=markup.name_of(draft, seat)))
        return None
    if (seat := draft.unknown_friend()) is not None:
        _object_to(seat, say("setup.say_who"))
        return None
    if draft.by_link and (name := next(player.name for player in draft.players if player.human)):
        profile.settings["name"] = name
    forget()
    return draft.finished()


def _object_to(seat: int, words: str) -> None:
    _redraw(_open[0].draft._replace(selected=seat))
    fill("setup-problem", alert(words))
    by_id("seat-name").focus()


def _html(unfolded: bool = False) -> Html:
    editing = _open[0]
    if editing.is_brief:
        return markup.in_brief(editing.draft)
    return markup.html(editing.draft, language(), unfolded, asks_way=not editing.for_family)


def _show_again() -> None:
    editing = _open[0]
    title = say(f"family.{editing.draft.way}" if editing.for_family else "more.setup")
    sheet.show(Titled(title, _html()))


def _redraw(draft: Draft) -> None:
    _open[0].draft = draft
    focused = document.activeElement.id
    unfolded = bool(document.querySelector("#setup details[open]"))
    fill("sheet-body", _html(unfolded))
    again = focused and document.querySelector(f"#{focused}:enabled")
    (again or by_id(f"sit-{draft.selected}")).focus()
