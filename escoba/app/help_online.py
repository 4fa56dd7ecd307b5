"""Help on playing with friends. Its warnings are also given before anything is contacted."""

from escoba._language import N_, _
from escoba.app.help import Topic

WHAT_RELAYS_SEE = N_(
    "Live play goes through relays, which are servers run by other people. A relay sees your internet"
    " address, when you send, and who else uses the room. Names and cards are encrypted. It is asked to"
    " delete everything after 30 days, but it may keep it."
)
HIDDEN_HANDS = N_(
    "The game never shows another hand, but every device holds the whole deck. A player who digs into their"
    " own browser could work out your cards, so play with people you trust."
)


def friends_help() -> list[Topic]:
    rooms = [
        _(
            "Make a room and send its link, QR code or code. Whoever has it can sit down and read the match,"
            " so send it only to your friends."
        ),
        _(
            "You can close the game and come back: the room waits in Play with friends, on the same device"
            " and browser. There is no Undo and there are no aids. Finished matches go to History."
        ),
        _(
            "On an iPhone, links open outside the installed app. Copy the link, and paste it in Play with"
            " friends."
        ),
    ]
    no_relay = [
        _("Two people can play with no relay, by sending each turn as a link through any messenger."),
        _(
            "After a match against the computer, Same deals gives a link. Your friend plays the same cards"
            " against the same computer, and you compare results."
        ),
    ]
    shuffle = _("Every person's device adds a secret share to the shuffle, so nobody chooses the deals.")
    return [
        Topic(_("Rooms"), [*rooms]),
        Topic(_("By link, and Same deals"), [*no_relay]),
        Topic(_("What others can see"), [shuffle, _(HIDDEN_HANDS), _(WHAT_RELAYS_SEE)]),
    ]
