"""The setup sheet's folded part: the house rules, built from the game's options, and a series."""

from collections.abc import Mapping

from game.match.series import Series
from game.match.table_setup import Draft
from game.rules.game import Game
from game.rules.options import Option, Rules, Switch, replaced_options
from game.text.actions import Action
from game.text.html import Attribute, Content, Html, tag
from game.text.narration import house_rules, rule_name
from game.text.widgets import labelled, note, select, switch
from game.text.wording import say

SERIES_LENGTHS = (1, 2, 3, 4, 5, 6, 8, 12)


def _read_option(option: Option, values: Mapping[str, str]) -> Rules:
    chosen = values.get(f"option-{option.name}")
    if isinstance(option, Switch):
        return (option.name,) if chosen else ()
    return option.rules_for(int(chosen) if chosen else None)


def _open_options(game: Game, rules: Rules) -> list[Option]:
    replaced = replaced_options(game.options, rules)
    return [option for option in game.options if option not in replaced]


def _row(option: Option, rules: Rules) -> Content:
    name = option.name
    chosen = option.value(rules)
    marks: dict[str, Attribute] = {"id": f"option-{name}", "aria_describedby": f"about-{name}"}
    marks["data_change"] = Action.SETUP_CHANGED
    if isinstance(option, Switch):
        control = switch(bool(chosen), **marks)
    else:
        names = {"" if n is None else n: rule_name(option, n) for n in (*option.offered, chosen)}
        control = select(names, "" if chosen is None else chosen, **marks)
    about = note(say(f"option.{name}_about"), id=f"about-{name}")
    return labelled(say(f"option.{name}"), control), about


def _series_rows(game: Game, series: Series) -> Content:
    lengths = sorted({*SERIES_LENGTHS, series.length})
    change = Action.SETUP_CHANGED
    games = {n: say("setup.round" if n == game.seats else "setup.games", count=n) for n in lengths}
    ways = {way: say(f"setup.by_{way}") for way in ("wins", "ledger")}
    length = select(games, series.length, id="length", data_change=change)
    decide = select(ways, "ledger" if series.by_ledger else "wins", id="decide", data_change=change)
    return labelled(say("setup.series"), length), series.length > 1 and labelled(
        say("setup.decide"), decide
    )


def chosen_in_words(draft: Draft) -> list[str]:
    chosen = house_rules(draft.game)
    if (length := draft.finished().series.length) > 1:
        chosen.append(say("setup.games", count=length))
    return chosen


def folded(draft: Draft, unfolded: bool) -> Html:
    game = draft.game
    series = draft.finished().series
    chosen = chosen_in_words(draft)
    title = tag("summary", say("setup.rules"), " ", tag("small", " · ".join(chosen)))
    rows = (_row(option, game.rules) for option in _open_options(game, game.rules))
    has_series = not draft.by_link and (series.length > 1 or not game.blind)
    return tag("details", title, rows, has_series and _series_rows(game, series), open=unfolded)


def read(draft: Draft, values: Mapping[str, str]) -> Draft:
    """Return the draft with what the controls now say. Each value is under its control's id."""
    rules = sum((_read_option(option, values) for option in draft.game.options), ())
    rules = sum((_read_option(option, values) for option in _open_options(draft.game, rules)), ())
    series = Series(int(values.get("length", 1)), by_ledger=values.get("decide") == "ledger")
    game = type(draft.game)(draft.game.seats, rules)
    return draft.with_game(game, level="")._replace(series=series)
