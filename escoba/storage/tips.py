"""Who is given the one-time tips, and which they have been shown."""

from escoba.storage.notes import Tips
from escoba.storage.saves import Saves
from escoba.storage.schema import CLEARED, MATCHES, TIPS

MATCHES_WITH_TIPS = 3


def gets_tips(saves: Saves) -> bool:
    """Whether tips are being given, or will be in a first match."""
    if tips := saves[TIPS].find():
        return not tips.ended
    game = saves.matches.current
    return saves.amount_of_play() <= (MATCHES.worth if game and not (game.has_begun or game.practice) else 0)


def begin_or_end(saves: Saves) -> bool:
    """As the current match comes to the table. True if it is one of a newcomer's first."""
    if not gets_tips(saves):
        return False
    is_over = len(saves.matches.names()) > MATCHES_WITH_TIPS or bool(saves[CLEARED].names())
    saves[TIPS].add(Tips(ended=is_over))
    return not is_over


def end_tips(saves: Saves) -> None:
    if saves[TIPS].has():
        saves[TIPS].add(Tips(ended=True))


def claim(saves: Saves, name: str) -> bool:
    """Notes a tip as shown. False if it may not be."""
    tips = saves[TIPS].find()
    return bool(tips and not tips.ended and saves[TIPS].add(Tips(frozenset([name]))))
