"""How long a table holds each thing on show, in milliseconds at the normal speed."""

from typing import NamedTuple

from escoba.game.players import Players

# Before a computer's play in a match: the last card has all but landed.
REPLY_MS = 310
# Before a last card plays itself. It waits longer for a player who has only just come to the table.
LAST_CARD_MS = 450
UNSEEN_LAST_CARD_MS = 1500


class Pacing(NamedTuple):
    """Each includes the played card's flight."""

    leave: int
    own_capture: int
    capture: int  # of one card, by somebody else
    further_card: int  # added for each other card that is taken
    own_news: int  # a sweep, or the seven of Coins
    news: int
    holds_every_play: bool = False  # even a card that is only left, when it is now the player's turn


# A study or the tutorial, where each play is there to be thought about.
_LESSON = Pacing(900, 450, 1800, 0, 1400, 2600, holds_every_play=True)
_MATCH = Pacing(380, 380, 1250, 150, 1100, 1500)
_QUICK = Pacing(380, 380, 950, 120, 1000, 1200)


def pacing_for(players: Players, *, is_quick: bool = False) -> Pacing:
    if not players.has_regulars:
        return _LESSON
    return _QUICK if is_quick else _MATCH
