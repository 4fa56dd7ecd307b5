"""The warnings about online play, which Help gives, and which are shown before anything is contacted."""

from escoba._language import N_

WHAT_RELAYS_SEE = N_(
    "Live play goes through relays, which are servers run by other people. A relay sees your internet"
    " address, when you send, and who else uses the room. Names and cards are encrypted. It is asked to"
    " delete everything after 30 days, but it may keep it. If no relay has yet taken your play, your"
    " resignation or word that you have left, it keeps being sent while the game is open, on any screen."
)


HIDDEN_HANDS = N_(
    "The game never shows another hand, but every device holds the whole deck. A player who digs into their"
    " own browser could work out your cards, so play with people you trust."
)
