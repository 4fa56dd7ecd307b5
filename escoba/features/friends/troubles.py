"""Why a link, a code or a press did not lead into a room."""

from escoba._language import N_, Phrase, lazy
from escoba.app.screen import Context
from escoba.engine.errors import EscobaError, NewerFormatError
from escoba.ui.actions import on
from escoba.ui.notice import Notice, Offers


def trouble(wording: str | Phrase, offers: Offers = ()) -> Notice:
    """The answer to something that the player has just done."""
    return Notice("trouble", wording, offers)


NO_NAME = trouble(N_("Type your name first, so that your friends know who you are."))
NO_SUCH_ROOM = trouble(N_("That room is not in this browser. To join one, open its invitation."))
OWN_INVITATION = trouble(N_("That is your own invitation. Send it to your friends, for them to open."))
RELAY_NEEDED = trouble(
    N_(
        "Three or four can only play live, and you have removed all its servers. Add one by tapping the line"
        " with the eye, or choose two players."
    )
)
NO_RELAY_TO_LOOK_ON = trouble(
    N_("You have removed all the servers. Add one by tapping the line with the eye.")
)
WRONG_CLOCK = N_("Nothing can be sent, because your clock seems to be wrong. Check the date and time.")
NOT_LOADED = trouble(N_("Online play could not be loaded. Check the connection, and try again."))
_STRAY_TURN = trouble(
    N_(
        "That turn belongs to a match that is not in this browser. Copy its code, open the app or browser"
        " where you began, and paste it in Play with friends."
    )
)
_STRAY_COPIED = trouble(N_("Copied. Paste it in Play with friends, where you began the match."))
_STRAY_NOT_COPIED = trouble(N_("The browser did not let the game copy it. Copy the link from the message."))


OWN_LINK = trouble(N_("That is your own link. Send it to your friend, and open the one that they send back."))
OLD_LINK = trouble(N_("You have already opened that link. There is nothing new in it."))
STRANGERS_LINK = trouble(N_("That link is from someone who has no seat in this room."))
FALSE_LINK = trouble(N_("That link was not made by this room's players, so it was ignored."))
NOT_SAID = trouble(N_("That could not be sent just now. Try again in a minute."))
_TOLD = trouble(N_("Copied. Paste it into a message."))
_NOT_TOLD = trouble(N_("The browser did not let the game copy it. Tell them that the room is full."))


def second_guest(context: Context, name: str, link: str) -> Notice:
    text = lazy("{name} has answered too, but the seat is taken. Send them a link that says so.", name=name)
    return trouble(text, ((N_("Send the link"), on(_tell_second_guest, context, link)),))


def _tell_second_guest(context: Context, link: str) -> None:
    def note(outcome: str) -> None:
        context.complaint = {"copied": _TOLD, "failed": _NOT_TOLD}.get(outcome)

    context.device.share(link, note)


def update_offer(context: Context) -> Offers:
    return ((N_("Update"), on(context.device.update)),)


def of_error(context: Context, error: EscobaError) -> Notice:
    return trouble(error.wording, update_offer(context) if isinstance(error, NewerFormatError) else ())


def stray_turn(context: Context, code: str) -> Notice:
    """For a turn of a match that another browser holds."""
    return _STRAY_TURN._replace(offers=((N_("Copy code"), on(_copy_stray_turn, context, code)),))


def _copy_stray_turn(context: Context, code: str) -> None:
    def note(outcome: str) -> None:
        context.complaint = _STRAY_COPIED if outcome == "copied" else _STRAY_NOT_COPIED

    context.device.copy(code, note)
