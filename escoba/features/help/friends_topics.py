"""Help on playing with friends."""

from escoba._language import _
from escoba.features.help.topics import Details, Topic
from escoba.ui.privacy import (
    ABOUT_RELAYS,
    HIDDEN_HANDS,
    SEALED_HANDS,
    WATCHING,
    WHAT_A_STRANGER_SEES,
    WHAT_RELAYS_SEE,
)


def friends_help() -> list[Topic]:
    rooms = [
        _(
            "Make a room and send its link, or show its QR code. Whoever has it can sit down and see"
            " the match, so give it only to your friends."
        ),
        _(
            "You can close the game and come back: the room waits in Friends, and a backup can"
            " take it to another phone. There is no Undo and there are no aids. Finished"
            " matches go to History."
        ),
        _(
            "With no connection, your play is kept, and the menu says that it is not sent yet. It goes out by"
            " itself as soon as it can, so leave the game open."
        ),
        _("On an iPhone, links open outside the installed app. Copy the link, and paste it in Friends."),
    ]
    no_relay = [
        _(
            "Two people can also play by link: you send each other every turn, by WhatsApp or however"
            " you like."
        ),
        _(
            "After a match against the computer, Same deals gives a link. Your friend plays the same cards"
            " against the same computer, and you compare results."
        ),
    ]
    house_rules = _(
        "In Settings, tap How do you play at home? and then Send to a relative. Whoever opens the link sees"
        " your rules, and chooses whether to use them."
    )
    shuffle = _("Everyone takes part in the shuffle, so nobody can choose the cards.")
    kinds = _(
        "Live rooms have sealed hands, and the host's game plays any computers. Play by link has a shared"
        " deck."
    )
    finding = _(
        "Find an opponent looks for another person who is looking too. Each play has two minutes. After that"
        " the other player may claim the win."
    )
    seen = [shuffle, kinds, _(SEALED_HANDS), _(HIDDEN_HANDS), _(WHAT_RELAYS_SEE), _(WATCHING)]
    return [
        Topic(_("Rooms"), [*rooms]),
        Topic(_("Find an opponent"), [finding, _(WHAT_A_STRANGER_SEES)]),
        Topic(_("By link, and Same deals"), [*no_relay]),
        Topic(_("Sending your rules"), [house_rules]),
        Topic(_("What others can see"), [*seen, Details(_(ABOUT_RELAYS))]),
    ]
