"""The house rules' part of the setup sheet, built from the game's options."""

from collections.abc import Mapping

from game.controller.actions import Action
from game.rules.game import Game
from game.rules.options import Option, Rules, Switch
from game.text.html import Attribute, Content, tag
from game.text.narration import house_rules, rule_name
from game.text.wording import say
from game.ui.markup.widgets import choices, labelled, note, select


def read(option: Option, values: Mapping[str, str]) -> Rules:
    chosen = values[f"option-{option.name}"]
    if isinstance(option, Switch):
        return (option.name,) if chosen else ()
    return option.rules_for(int(chosen) if chosen else None)


def _row(option: Option, rules: Rules) -> Content:
    name, chosen = option.name, option.value(rules)
    marks: dict[str, Attribute] = {"id": f"option-{name}", "aria_describedby": f"about-{name}"}
    marks["data_change"] = Action.SETUP_CHANGED
    if isinstance(option, Switch):
        control = tag("input", type="checkbox", checked=bool(chosen), **marks)
    else:
        names = {"" if n is None else n: rule_name(option, n) for n in (*option.offered, chosen)}
        control = select(names, "" if chosen is None else chosen, **marks)
    about = note(say(f"option.{name}_about"), id=f"about-{name}")
    return labelled(say(f"option.{name}"), control), about


def rows(game: Game, unfolded: bool) -> Content:
    """Where there are presets, the single rules are folded away behind them."""
    rows = [_row(option, game.rules) for option in game.options]
    if not game.presets:
        return rows
    names = {name: say(f"preset.{name}") for name in game.presets}
    chosen = next((name for name, rules in game.presets.items() if {*rules} == {*game.rules}), "")
    title = tag("summary", say("setup.rules"), " ", tag("small", " · ".join(house_rules(game))))
    return choices(Action.SETUP_PRESET, names, chosen), tag("details", title, rows, open=unfolded)
