"""Opens the setup sheet, and changes its table as buttons are pressed."""

from game.formats.seating import FRIEND, HUMAN
from game.match.table_setup import Draft, Setup
from game.rules import GAMES
from game.seats import seated
from game.storage import dealing
from game.storage.profile import Profile
from game.text.widgets import Titled, alert
from game.text.wording import say
from game.ui import sheet
from game.ui.browser.dom import by_id, control, document, fill, find, language
from game.ui.markup import setup as markup
from game.ui.markup import setup_rules

_open: list[Draft] = []  # the one in the sheet
_begun_from: list[object] = []  # Opened from the same table again, the sheet is as it was left.
_typed: dict[int, str] = {}  # by seat, in case a person is put back there


def show(profile: Profile, setup: Setup) -> None:
    table = setup.game.name, setup.game.rules, setup.players, setup.series
    if _begun_from != [table]:
        draft = Draft.of(setup)
        if draft.by_link:
            draft = draft._replace(selected=0).with_player(HUMAN, profile.settings["name"])
        _open[:], _begun_from[:] = [draft._replace(selected=1)], [table]
        _typed.clear()
    sheet.show(Titled(say("setup.title"), markup.html(_open[0], language())))


def show_for_family(profile: Profile) -> None:
    last, usual = profile.last_set_up(FRIEND), GAMES[markup.AT_A_TABLE[0]].usual()
    show(profile, dealing.setup_of(last) if last else Setup(usual, seated([HUMAN, FRIEND])))


def edit(profile: Profile, arg: str) -> None:
    (change, value), draft, level = arg.split(), _open[0], profile.settings["level"]
    match change:
        case "game":
            seats = min(draft.game.seats, GAMES[value].seat_counts[-1])
            draft = draft.with_game(GAMES[value].usual(seats), level)
        case "sit":
            draft = draft._replace(selected=int(value))
        case "add":
            draft = draft.with_another_seat(level)
        case "remove":
            draft = draft.without_the_seat(level)
            _typed.clear()
        case "kind":
            if not (player := draft.players[draft.selected]).computer:
                _typed[draft.selected] = player.name
            draft = draft.with_player(
                value, _typed.get(draft.selected, "") if value == HUMAN else ""
            )
        case "first":
            draft = draft._replace(first=int(value))
        case "phones":
            draft = draft.with_phones(value == "own")
        case "preset":
            draft = draft.with_preset(value, level)
    _redraw(draft)


def read_rules() -> None:
    fields = document.querySelectorAll("#setup details :is(input, select)")
    unticked = "[type=checkbox]:not(:checked)"
    values = {one.id: "" if one.matches(unticked) else control(one.id).value for one in fields}
    _redraw(setup_rules.read(_open[0], values))


def rename() -> None:
    """Only the picture is drawn again, so that typing isn't disturbed."""
    _open[0] = _open[0].with_player(HUMAN, control("seat-name").value)
    fill("oval", markup.table(_open[0]))
    fill("setup-problem")


def leave_name() -> None:
    """Go on to the next name, or else to the button that deals."""
    if (seat := _open[0].next_unnamed()) is None:
        find("#setup-end .primary").focus()
    else:
        _redraw(_open[0]._replace(selected=seat))
        by_id("seat-name").focus()


def chosen(profile: Profile) -> Setup | None:
    """If two players share a name, the sheet says so instead."""
    draft = _open[0]
    if (seat := markup.repeated_name(draft)) is not None:
        _redraw(draft._replace(selected=seat))
        fill("setup-problem", alert(say("setup.same_name", who=markup.name_of(draft, seat))))
        by_id("seat-name").focus()
        return None
    if draft.by_link and (name := next(one.name for one in draft.players if one.human)):
        profile.settings["name"] = name
    _begun_from.clear()
    return draft.finished()


def _redraw(draft: Draft) -> None:
    _open[0], focused = draft, document.activeElement.id
    unfolded = bool(document.querySelector("#setup details[open]"))
    fill("sheet-body", markup.html(draft, language(), unfolded))
    (document.getElementById(focused) or by_id(f"sit-{draft.selected}")).focus()
