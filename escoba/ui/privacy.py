"""The warnings about online play, which Help gives, and which are shown before anything is contacted."""

from escoba._language import N_

WHAT_RELAYS_SEE = N_(
    "Live play goes through other people's servers. They see your internet address, when you play and who"
    " else uses the room, but not names or cards."
)
WATCHING = N_(
    "While you have a room, the game stays in touch with its servers on every screen, to tell you"
    " of your turn."
)
# Behind Details.
ABOUT_RELAYS = N_(
    "The servers are called relays. Names and cards reach them encrypted. They are asked to"
    " delete everything after 30 days, but they may keep it. While the game is open it listens to a"
    " room's relays, until you have left the room and have its result. It stops after 30 days with no play,"
    " or after one if the match is over or with a stranger."
    " What no relay has taken keeps being sent. Notifications come from the game, with no other server."
)
HIDDEN_HANDS = N_(
    "With a shared deck the game shows no other hand, but every player's browser holds all the cards."
    " Someone who knows computers could dig out your cards, so play with people you trust."
)
SEALED_HANDS = N_(
    "Sealed hands: an ordinary game cannot see your cards, and an altered one that looks is caught and loses."
)
WHAT_A_STRANGER_SEES = N_(
    "The other player sees a nickname and a portrait that the game gives you, your plays, and the set"
    " phrases that you send."
)
