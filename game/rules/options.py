"""House rules. A game lists its options, and records, links and the setup sheet follow."""

from collections.abc import Container
from typing import NamedTuple

Rules = tuple[str, ...]  # as a record has them, such as ("starter", "turns-80")


class Switch(NamedTuple):
    """A rule that is on if its name is given."""

    name: str
    replaces: "Number | None" = None  # an option that can't be given with it

    @property
    def usual_rules(self) -> Rules:
        return ()

    def accepts(self, rule: str) -> bool:
        return rule == self.name

    def value(self, rules: Rules) -> bool:
        return self.name in rules


class Number(NamedTuple):
    """A rule written `name-N`, whose value is None if it is left out."""

    name: str
    allowed: Container[int]
    offered: tuple[int | None, ...]  # in the setup sheet, the usual one first

    @property
    def usual_rules(self) -> Rules:
        return self.rules_for(self.offered[0])

    def rules_for(self, value: int | None) -> Rules:
        return () if value is None else (f"{self.name}-{value}",)

    def accepts(self, rule: str) -> bool:
        digits = rule.rpartition("-")[2]
        if not (digits.isdecimal() and len(digits) < 20):
            return False
        return int(digits) in self.allowed and (rule,) == self.rules_for(int(digits))

    def value(self, rules: Rules) -> int | None:
        given = (int(rule.rpartition("-")[2]) for rule in rules if self.accepts(rule))
        return next(given, None)


Option = Switch | Number


def replaced_options(options: tuple[Option, ...], rules: Rules) -> list[Option]:
    """Return the options that these rules leave no room for."""
    switches = (option for option in options if isinstance(option, Switch) and option.value(rules))
    return [switch.replaces for switch in switches if switch.replaces]
