"""The setup sheet: a picture of the table, and under it who may sit in the seat that is tapped."""

from game.cast.characters import CAST, characters
from game.formats.seating import HUMAN
from game.match.table_setup import Draft, Way
from game.players.levels import LEVELS
from game.rules import GAMES
from game.text.actions import Action, Picking
from game.text.html import Content, Html, join, marked, tag
from game.text.narration import player_name, presets_in_order
from game.text.pictures import character, icon, player_portrait
from game.text.widgets import Titled, button, buttons, name_field, name_input, note
from game.text.wording import say
from game.ui.markup import setup_rules
from game.ui.markup.seats import SIDES

AT_A_TABLE = [name for name, kind in GAMES.items() if kind.seat_counts[-1] > 1]


def edit(
    change: str,
    value: object,
    words: Content,
    pressed: bool | None = None,
    disabled: bool = False,
    **more: str,
) -> Html:
    """Make a button for one of the changes in screens/setup.py."""
    id = f"{change}-{value}"
    arg = f"{change} {value}"
    return button(
        Action.SETUP_EDIT,
        words,
        arg,
        id=id,
        type="button",
        aria_pressed=pressed,
        disabled=disabled,
        **more,
    )


def _switch(change: str, options: dict[str, str], chosen: str) -> Html:
    choices = (edit(change, value, words, value == chosen) for value, words in options.items())
    return tag("div.buttons.presets", choices)


def name_of(draft: Draft, seat: int) -> str:
    return draft.players[seat].name or player_name(draft.players, seat)


def repeated_name(draft: Draft) -> int | None:
    """Return the last seat whose typed name another player has too."""
    folded = [name_of(draft, seat).casefold() for seat in range(draft.game.seats)]
    typed = (seat for seat, player in enumerate(draft.players) if player.name)
    return max((seat for seat in typed if folded.count(folded[seat]) > 1), default=None)


def table(draft: Draft, may_grow: bool = True) -> Html:
    game = draft.game
    sides = ("bottom", *SIDES[draft.game.seats - 1])

    def seat(n: int) -> Html:
        starts = n == draft.first and tag("small", say("setup.starts"))
        words = player_portrait(draft.players, n), tag("b", name_of(draft, n)), starts
        return edit("sit", n, words, n == draft.selected, data_side=sides[n])

    room = may_grow and game.seats + 1 in draft.seat_counts
    return join(map(seat, range(game.seats)), room and edit("add", "seat", say("setup.add")))


def _relation(draft: Draft) -> str:
    seat = draft.selected
    last = draft.game.seats - 1
    if seat in (1, last) and last > 1:
        return say("setup.next_seat" if seat == 1 else "setup.last_seat")
    if last == 4 and seat:  # With five at the table, nobody is straight across.
        return say("setup.far_right" if seat == 2 else "setup.far_left")
    return say("setup.opposite" if seat else "setup.own_seat")


def _levels(draft: Draft) -> list[Html]:
    """Return a button for each level, with the character who would sit down.

    A character who would stand in at several levels is shown once, and best at their own.
    """
    chosen = draft.players[draft.selected].kind
    sitters = {kind: characters(draft.with_player(kind).players)[draft.selected] for kind in LEVELS}
    own = dict(zip(LEVELS, CAST, strict=False))
    shown_at: dict[str, str] = {}
    for kind in sorted(LEVELS, key=lambda kind: (kind != chosen, sitters[kind] != own[kind])):
        shown_at.setdefault(sitters[kind], kind)

    choices = []
    for kind, name in sitters.items():
        level = say(f"level.{kind}")
        if shown_at[name] == kind:
            strength = not draft.game.blind and tag("small", level)
            words = character(name), tag("b", say(f"cast.{name}")), strength
            choices.append(edit("kind", kind, words, kind == chosen))
        elif not draft.game.blind:
            pips = tag("span.portrait.pips", "•" * (LEVELS.index(kind) + 1), aria_hidden=True)
            choices.append(edit("kind", kind, (pips, tag("b", level)), pressed=False))
    return choices


def _name_field(draft: Draft) -> Content:
    player = draft.players[draft.selected]
    box = name_input(
        player.name, id="seat-name", enterkeyhint="next", data_input=Action.SETUP_RENAMED
    )
    face = player_portrait(draft.players, draft.selected)
    return not player.computer and name_field(say("setup.name"), box, face, Picking.SEAT)


def _seat(draft: Draft) -> Html:
    game = draft.game
    seat = draft.selected
    figure = tag("span.portrait.seal", icon("people"))
    words = figure, tag("b", say("setup.person" if seat else "setup.me"))
    person = edit("kind", HUMAN, words, not draft.players[seat].computer)
    return tag(
        "fieldset",
        tag("legend", _relation(draft)),
        tag("div.cast", person, _levels(draft)),
        _name_field(draft),
        buttons(
            edit("first", seat, say("setup.first"), seat == draft.first),
            game.seats > game.seat_counts[0] and edit("remove", "seat", say("setup.remove")),
        ),
    )


def _end(*others: Html) -> Html:
    start = button(Action.SETUP_START, say("menu.play"), css_class="primary")
    return tag("div#setup-end.sheet-end", tag("div#setup-problem"), buttons(start, others))


def in_brief(draft: Draft) -> Html:
    """Return the sheet as a family first sees it: how many they are, and who."""
    counts = {str(count): say("stats.seats", count=count) for count in draft.seat_counts}
    taken = {player.name for player in draft.players}
    titles = enumerate(say("person.titles").split())
    offered = (edit("title", place, title, disabled=title in taken) for place, title in titles)
    facts = [say(f"game.{draft.game.name}.name"), *setup_rules.chosen_in_words(draft)]
    return tag(
        "form#setup",
        _switch("people", counts, str(draft.game.seats)),
        tag(marked("div#oval", pond=draft.game.blind), table(draft, may_grow=False)),
        tag(
            "fieldset",
            tag("legend", _relation(draft)),
            tag("div.buttons.titles", offered),
            _name_field(draft),
        ),
        note(" · ".join(facts)),
        _end(edit("more", "choices", say("setup.more"))),
    )


def html(draft: Draft, language: str, unfolded: bool = False, asks_way: bool = True) -> Html:
    """Return the whole sheet. It offers nothing that can't be played the chosen way."""
    game = draft.game
    presets = presets_in_order(type(game), language)
    preset = next((name for name, rules in game.presets.items() if {*rules} == {*game.rules}), "")
    games = (name for name in AT_A_TABLE if draft.way.suits(GAMES[name].usual()))
    ways = {way.value: say(f"family.{way}") for way in Way if way.suits(game)}
    has_ways = asks_way and (draft.people > 1 or draft.way != Way.ONE_PHONE)
    return tag(
        "form#setup",
        _switch("game", {name: say(f"game.{name}.name") for name in games}, game.name),
        tag(marked("div#oval", pond=game.blind), table(draft)),
        _seat(draft),
        has_ways and _switch("way", ways, draft.way),
        draft.by_link and note(say("family.by_link_pitch")),
        _switch("preset", presets, preset),
        setup_rules.folded(draft, unfolded),
        _end(),
    )


def _way(action: Action, icon_name: str, name: str, pitch: str, css_class: str = "") -> Html:
    words = tag("b", say(name)), tag("small", say(pitch))
    return button(action, words, icon=icon_name, css_class=f"ribbon.{css_class}")


def ways_to_play() -> Titled:
    """Return Play with family: the one door to every way of playing together."""
    return Titled(
        say("friend.title"),
        _way(Action.SET_UP_CUP, "cup", "cup.name", "cup.pitch", css_class="cup"),
        _way(Action.SET_UP_ONE_PHONE, "phone", "family.one_phone", "family.one_phone_pitch"),
        _way(Action.SET_UP_SHARED, "tablet", "family.shared", "family.shared_pitch"),
        _way(Action.SET_UP_BY_LINK, "share", "family.by_link", "family.by_link_pitch"),
    )
