"""How the game looks, sounds and answers a touch. None of it bears on a match."""

from typing import Annotated, Any, NamedTuple

from escoba._language import LANGUAGES
from escoba.game.ladder.prizes import USUAL, names_of
from escoba.game.regulars import GUEST_PORTRAITS

AUTO = "auto"


class Preferences(NamedTuple):
    language: Annotated[str, (AUTO, *LANGUAGES)] = AUTO
    deck: Annotated[str, ("large", "traditional", "french")] = "large"
    theme: Annotated[str, (AUTO, "day", "dusk")] = AUTO
    back: Annotated[str, names_of("back")] = USUAL
    cloth: Annotated[str, names_of("cloth")] = USUAL
    sound: bool = True
    haptics: bool = True
    auto_select: bool = False  # a card's only capture is selected with it
    quick_play: bool = False  # a play is made without Play card
    own_sums: bool = False  # nothing adds up for the player, so the two above are set aside
    table_talk: bool = True  # the regulars speak
    portrait: Annotated[str, GUEST_PORTRAITS] = GUEST_PORTRAITS[0]
    tips: bool = True  # in a newcomer's first matches
    changed_at: dict[str, int] = {}

    @property
    def switched_on(self) -> list[str]:
        return [name for name, value in self._asdict().items() if value is True]

    def changed(self, name: str, value: Any) -> "Preferences":
        return self._replace(**{name: value})
