"""The setup sheet's form: seats, players, who starts, house rules and a series."""

from collections.abc import Mapping
from typing import NamedTuple

from game.controller.actions import Action
from game.formats.seating import FRIEND, HUMAN
from game.match.seats import Players, kinds_of, seated
from game.match.series import Series, rotated
from game.match.table_setup import Setup
from game.players.levels import LEVELS
from game.rules import GAMES
from game.rules.game import Game
from game.text.html import Content, Html, tag
from game.text.narration import player_name
from game.text.wording import say
from game.ui.markup import setup_rules
from game.ui.markup.widgets import button, buttons, choices, labelled, name_input, note, select

WITH_FRIENDS = [name for name, kind in GAMES.items() if kind.seat_counts[-1] > 1 and not kind.blind]
SERIES_LENGTHS = (1, 2, 3, 4, 5, 6, 8, 12)
REDRAW = Action.SETUP_CHANGED


class Form(NamedTuple):
    game: Game
    players: Players  # The list begins with the first person.
    first: int  # This is the place in the list of whoever starts.
    series: Series

    @property
    def with_friend(self) -> bool:
        return FRIEND in kinds_of(self.players)

    @property
    def names(self) -> list[str]:
        return [one.name or player_name(self.players, n) for n, one in enumerate(self.players)]

    def repeated_name(self) -> int | None:
        """Return the last seat whose typed name another player has too."""
        folded = [" ".join(name.casefold().split()) for name in self.names]
        typed = (seat for seat, player in enumerate(self.players) if player.name)
        return max((seat for seat in typed if folded.count(folded[seat]) > 1), default=None)

    def with_preset(self, preset: str) -> "Form":
        """Families who play by house rules keep an account, so those rules come with a series."""
        game = type(self.game)(self.game.seats, self.game.presets[preset])
        length = game.seats if game.rules and self.series.length == 1 else self.series.length
        return self._replace(game=game, series=Series(length, by_ledger=bool(game.rules)))


def form_for(setup: Setup) -> Form:
    game, players, series = setup
    person = next((seat for seat, one in enumerate(players) if one.human and one.number == 1), 0)
    with_friend = FRIEND in kinds_of(players)
    listed = sorted(rotated(players, person), key=lambda one: one.computer and with_friend)
    return Form(game, tuple(listed), listed.index(players[0]), series)


def read(values: Mapping[str, str], level: str) -> Form:
    """Choices that were left at a default follow it when the seats or the rules change."""
    name, seats, *rules = values["drawn"].split()
    kind = GAMES[name]
    chosen = sum((setup_rules.read(option, values) for option in kind.options), ())
    drawn, game = kind(int(seats), tuple(rules)), kind(int(values["seats"]), chosen)
    added = FRIEND if values.get("kind-1") == FRIEND else level
    kinds = [values.get(f"kind-{seat}", added) for seat in range(game.seats)]
    names = ["" if one in LEVELS else values.get(f"name-{n}", "") for n, one in enumerate(kinds)]
    first, length = int(values["first"]), int(values.get("length", 1))
    if first == (not drawn.leading_helps) and sum(one not in LEVELS for one in kinds) == 1:
        first = 0 if game.leading_helps else 1
    series = Series(
        game.seats if length == drawn.seats else length, by_ledger=values.get("decide") == "ledger"
    )
    return Form(game, seated(kinds, names), min(first, game.seats - 1), series)


def _series_rows(game: Game, series: Series) -> Content:
    lengths = sorted({*SERIES_LENGTHS, series.length})
    games = {n: say("setup.round" if n == game.seats else "setup.games", count=n) for n in lengths}
    ways = {way: say(f"setup.by_{way}") for way in ("wins", "ledger")}
    decide = select(ways, "ledger" if series.by_ledger else "wins", id="decide")
    length = labelled(
        say("setup.series"), select(games, series.length, id="length", data_change=REDRAW)
    )
    return length, series.length > 1 and labelled(say("setup.decide"), decide)


def _seat_rows(form: Form, seat: int) -> Content:
    player = form.players[seat]
    box = name_input(player.name, id=f"name-{seat}", data_input=Action.SETUP_RENAMED)
    if form.with_friend and seat < 2:
        label = say("friend.own_name" if player.human else "friend.their_name")
        return tag(f"input#kind-{seat}", type="hidden", value=player.kind), labelled(label, box)
    kinds = {FRIEND if form.with_friend else HUMAN: say("setup.person")}
    if form.game.blind:  # Levels make no difference.
        kinds[LEVELS[0] if player.human else player.kind] = say("level.computer")
    else:
        kinds |= {one: say("setup.computer", level=say(f"level.{one}")) for one in LEVELS}
    kind = select(kinds, player.kind, id=f"kind-{seat}", data_change=REDRAW)
    name = not player.computer and labelled(tag("small", say("setup.name")), box)
    return labelled(say("setup.seat", number=seat + 1), kind), name


def html(form: Form, unfolded: bool = False) -> Html:
    game, games = form.game, {name: say(f"game.{name}.name") for name in WITH_FRIENDS}
    seats = select(
        {n: str(n) for n in game.seat_counts}, game.seats, id="seats", data_change=REDRAW
    )
    return tag(
        "form#setup",
        tag(
            "input#drawn", type="hidden", value=" ".join((game.name, str(game.seats), *game.rules))
        ),
        form.with_friend and (note(say("friend.about")), choices(Action.FRIEND, games, game.name)),
        labelled(say("setup.seats"), seats),
        (_seat_rows(form, seat) for seat in range(game.seats)),
        labelled(say("setup.first"), select(dict(enumerate(form.names)), form.first, id="first")),
        setup_rules.rows(game, unfolded),
        not form.with_friend and _series_rows(game, form.series),
        tag("div#setup-problem"),
        buttons(button(Action.SETUP_START, say("menu.play"), look="primary")),
    )
