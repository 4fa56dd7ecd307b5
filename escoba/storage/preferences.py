"""How the game looks, sounds and answers a touch. None of it bears on a match."""

from typing import NamedTuple

from escoba._language import LANGUAGES, lazy
from escoba.engine.errors import MalformedError
from escoba.engine.fields import Json, as_choice, as_object, check_format

_FORMAT = 1
AUTO = "auto"
_CHOICES = {
    "language": (AUTO, *LANGUAGES),
    "deck": ("large", "traditional", "french"),
    "theme": (AUTO, "day", "dusk"),
}
_SWITCHES = ("sound", "haptics", "auto_select")


class Preferences(NamedTuple):
    language: str = AUTO
    deck: str = "large"
    theme: str = AUTO
    sound: bool = True
    haptics: bool = True
    auto_select: bool = False  # a card's only capture is selected with it

    @property
    def switched_on(self) -> list[str]:
        return [name for name in _SWITCHES if getattr(self, name)]

    def changed(self, name: str, value: str | bool) -> "Preferences":
        return parse_preferences(format_preferences(self) | {name: value})


def format_preferences(preferences: Preferences) -> Json:
    return {"format": _FORMAT, **preferences._asdict()}


def parse_preferences(data: object) -> Preferences:
    """A key that is absent has its usual value."""
    saved = as_object(data, "preferences")
    check_format(saved, _FORMAT)
    saved = format_preferences(Preferences()) | saved
    language, deck, theme = (as_choice(saved[name], name, choices) for name, choices in _CHOICES.items())
    for name in _SWITCHES:
        if not isinstance(saved[name], bool):
            raise MalformedError(lazy("{name} must be true or false", name=name))
    return Preferences(language, deck, theme, *(saved[name] is True for name in _SWITCHES))
