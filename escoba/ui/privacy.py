"""The warnings about online play, which Help gives, and which are shown before anything is contacted."""

from escoba._language import N_

WHAT_RELAYS_SEE = N_(
    "Live play goes through other people's servers. They see your internet address, when you play and who"
    " else uses the room, but not names or cards."
)
# Behind Details.
ABOUT_RELAYS = N_(
    "The servers are called relays. Names and cards reach them encrypted. They are asked to"
    " delete everything after 30 days, but they may keep it. If no relay has yet taken your"
    " play, your resignation or word that you have left, it keeps being sent while the game is"
    " open, on any screen."
)
HIDDEN_HANDS = N_(
    "The game never shows another hand, but every player's browser holds the whole deck."
    " Someone who knows computers could dig out your cards, so play with people you trust."
)
