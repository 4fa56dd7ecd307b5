"""The rule sets and their options."""

from typing import NamedTuple

from escoba._language import lazy
from escoba.engine.errors import MalformedError, quote
from escoba.engine.fields import Json, as_choice, as_integer, as_list

BONUSES = ("all-coins", "all-sevens", "under-ten")


class Rules(NamedTuple):
    base: str
    target: int
    fourth: str
    ties: str
    opening: str
    bonuses: tuple[str, ...] = ()  # in the order of BONUSES
    partners: bool = True


CLASSIC = Rules("classic", target=15, fourth="sevens", ties="all", opening="total")
SETENTA = Rules("setenta", target=21, fourth="setenta", ties="none", opening="total")
RULE_SETS = {
    rules.base: rules
    for rules in (
        CLASSIC,
        SETENTA,
        Rules("bonus", target=21, fourth="sevens", ties="all", opening="pairs", bonuses=BONUSES),
        Rules("argentina", target=15, fourth="setenta-points", ties="none", opening="fifteen"),
        Rules("brazil", target=31, fourth="none", ties="none", opening="total", bonuses=("all-coins",)),
        Rules("italy", target=11, fourth="setenta-points", ties="none", opening="none"),
    )
}

MOST_TARGET = 99
OPTION_VALUES = {
    "fourth": ("sevens", "setenta", "setenta-points", "countback", "none"),
    "ties": ("all", "none"),
    "opening": ("total", "pairs", "fifteen", "none"),
}


def for_table(rules: Rules, players: int) -> Rules:
    """Without an option that means nothing to so many players."""
    return rules if players == 4 else rules._replace(partners=True)


def _parse_bonuses(data: object) -> tuple[str, ...]:
    named = {as_choice(name, lazy("a bonus"), BONUSES) for name in as_list(data, "bonuses")}
    return tuple(name for name in BONUSES if name in named)


def _parse_partners(data: object) -> bool:
    if not isinstance(data, bool):
        raise MalformedError(lazy("partners must be true or false, not {value}", value=quote(data)))
    return data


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
    given = options_of(base) | data
    return Rules(
        base.base,
        target=as_integer(given["target"], "target", 1, MOST_TARGET),
        bonuses=_parse_bonuses(given["bonuses"]),
        partners=_parse_partners(given["partners"]),
        **{option: as_choice(given[option], option, values) for option, values in OPTION_VALUES.items()},
    )


def options_of(rules: Rules) -> Json:
    """Every option, as a record would give it."""
    return rules._asdict() | {"bonuses": list(rules.bonuses)}


def format_rules(rules: Rules) -> str | Json:
    base = options_of(RULE_SETS[rules.base])
    changed = {key: value for key, value in options_of(rules).items() if value != base[key]}
    return {"base": rules.base, **changed} if changed else rules.base
