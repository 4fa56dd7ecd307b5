"""How the game looks, sounds and answers a touch. None of it bears on a match."""

from typing import NamedTuple

from escoba._language import LANGUAGES, lazy
from escoba.engine.errors import MalformedError
from escoba.engine.fields import Json, as_choice, as_object, check_format
from escoba.game.regulars import GUEST_PORTRAITS

_FORMAT = 2
_FORMAT_2_LANGUAGES = ("es-AR",)
AUTO = "auto"
_CHOICES = {
    "language": (AUTO, *LANGUAGES),
    "deck": ("large", "traditional", "french"),
    "theme": (AUTO, "day", "dusk"),
    "portrait": GUEST_PORTRAITS,
}
_SWITCHES = ("sound", "haptics", "auto_select", "quick_play", "quick_play_offered", "table_talk", "tips")
_OPTIONAL = ("quick_play", "quick_play_offered", "table_talk", "portrait", "tips")


class Preferences(NamedTuple):
    language: str = AUTO
    deck: str = "large"
    theme: str = AUTO
    sound: bool = True
    haptics: bool = True
    auto_select: bool = False  # a card's only capture is selected with it
    quick_play: bool = False  # a play is made without Play card
    quick_play_offered: bool = False
    table_talk: bool = True  # the regulars speak
    portrait: str = GUEST_PORTRAITS[0]
    tips: bool = True  # in a newcomer's first matches

    @property
    def switched_on(self) -> list[str]:
        return [name for name in _SWITCHES if getattr(self, name)]

    def changed(self, name: str, value: str | bool) -> "Preferences":
        return parse_preferences(format_preferences(self) | {name: value})


def format_preferences(preferences: Preferences) -> Json:
    """A backup that has none of the optional keys comes back as it was."""
    usual = Preferences._field_defaults
    kept = {
        name: value
        for name, value in preferences._asdict().items()
        if name not in _OPTIONAL or value != usual[name]
    }
    return {"format": 2 if preferences.language in _FORMAT_2_LANGUAGES else 1, **kept}


def parse_preferences(data: object) -> Preferences:
    """A key that is absent has its usual value."""
    saved = as_object(data, "preferences")
    check_format(saved, _FORMAT)
    saved = Preferences._field_defaults | saved
    for name, choices in _CHOICES.items():
        spellings = {choice.lower(): choice for choice in choices}
        saved[name] = spellings[as_choice(saved[name], name, spellings)]
    for name in _SWITCHES:
        if not isinstance(saved[name], bool):
            raise MalformedError(lazy("{name} must be true or false", name=name))
    return Preferences._make(saved[name] for name in Preferences._fields)
