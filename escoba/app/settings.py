"""The player's remembered choices."""

from typing import NamedTuple

from escoba.bots.levels import LEVELS
from escoba.engine.fields import Json, as_choice, as_object, check_format, required
from escoba.engine.rules import RULE_SETS

_SETTINGS_FORMAT = 1
# How long plays stay on show, as a percentage.
PACES = {"slow": 170, "normal": 100, "quick": 55}
CHOICES = {"rules": tuple(RULE_SETS), "level": tuple(LEVELS), "pace": tuple(PACES)}


class Settings(NamedTuple):
    rules: str = "classic"
    level: str = "medium"
    pace: str = "normal"


def format_settings(settings: Settings) -> Json:
    return {"format": _SETTINGS_FORMAT, **settings._asdict()}


def parse_settings(data: object) -> Settings:
    saved = as_object(data, "settings")
    check_format(saved, _SETTINGS_FORMAT)
    return Settings(**{name: as_choice(required(saved, name), name, CHOICES[name]) for name in CHOICES})
