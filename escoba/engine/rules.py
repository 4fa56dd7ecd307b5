"""The rule sets and their options."""

from typing import NamedTuple

from escoba._language import lazy
from escoba.engine.errors import MalformedError, quote
from escoba.engine.fields import Json, as_choice, as_integer


class Rules(NamedTuple):
    base: str
    target: int
    fourth: str
    ties: str
    opening: str


CLASSIC = Rules("classic", target=15, fourth="sevens", ties="all", opening="total")
SETENTA = Rules("setenta", target=21, fourth="setenta", ties="none", opening="total")
RULE_SETS = {rules.base: rules for rules in (CLASSIC, SETENTA)}

MOST_TARGET = 99
OPTION_VALUES = {
    "fourth": ("sevens", "setenta", "setenta-points"),
    "ties": ("all", "none"),
    "opening": ("total", "pairs"),
}


def parse_rules(data: object) -> Rules:
    if not isinstance(data, dict):
        return RULE_SETS[as_choice(data, "rules", RULE_SETS)]
    for key in data:
        if key not in Rules._fields:
            raise MalformedError(
                lazy(
                    "unknown rule option {name}; use {choices}",
                    name=quote(key),
                    choices=", ".join(Rules._fields),
                )
            )
    base = RULE_SETS[as_choice(data.get("base", CLASSIC.base), "base", RULE_SETS)]
    return Rules(
        base.base,
        target=as_integer(data.get("target", base.target), "target", 1, MOST_TARGET),
        **{
            option: as_choice(data.get(option, getattr(base, option)), option, values)
            for option, values in OPTION_VALUES.items()
        },
    )


def format_rules(rules: Rules) -> str | Json:
    base = RULE_SETS[rules.base]
    changed = {key: value for key, value in rules._asdict().items() if value != getattr(base, key)}
    return {"base": rules.base, **changed} if changed else rules.base
