"""The house rules' part of the setup sheet, built from the game's options."""

from game.rules.game import Game
from game.rules.options import Option, Rules, Switch
from game.text.narration import house_rules, rule_name
from game.ui.actions import Action
from game.ui.browser.dom import control
from game.ui.widgets import choices, labelled, select
from game.ui.wording import say

REDRAWS = f'data-change="{Action.SETUP_CHANGED}"'


def read(kind: type[Game]) -> Rules:
    return sum(map(_read_option, kind.options), ())


def _read_option(option: Option) -> Rules:
    chosen = control(f"option-{option.name}")
    if isinstance(option, Switch):
        return (option.name,) if chosen.checked else ()
    return option.rules_for(int(chosen.value) if chosen.value else None)


def _control(option: Option, rules: Rules) -> str:
    attributes = f'id="option-{option.name}" aria-describedby="about-{option.name}" {REDRAWS}'
    if isinstance(option, Switch):
        return f'<input type="checkbox" {attributes}{" checked" if option.value(rules) else ""}>'
    chosen = option.value(rules)
    values = {value: "" if value is None else str(value) for value in (*option.offered, chosen)}
    choices = {text: rule_name(say.html, option, value) for value, text in values.items()}
    return select(attributes, choices, values[chosen])


def _row(option: Option, rules: Rules) -> str:
    about = say.html(f"option.{option.name}_about")
    row = labelled(say.html(f"option.{option.name}"), _control(option, rules))
    return f'{row}<p class="note" id="about-{option.name}">{about}</p>'


def html(game: Game, unfolded: bool) -> str:
    """Where there are presets, the single rules are folded away behind them."""
    rows = "".join(_row(option, game.rules) for option in game.options)
    if not game.presets:
        return rows
    names = {name: say.html(f"preset.{name}") for name in game.presets}
    chosen = next((name for name, rules in game.presets.items() if {*rules} == {*game.rules}), "")
    in_force = " · ".join(house_rules(say.html, game))
    return (
        f"{choices(Action.SETUP_PRESET, names, chosen)}<details {'open' * unfolded}>"
        f"<summary>{say.html('setup.rules')} <small>{in_force}</small></summary>{rows}</details>"
    )
