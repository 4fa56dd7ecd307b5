"""What a room shows only when the other player is a stranger."""

from escoba._language import _
from escoba.features.friends.open_room import OpenRoom
from escoba.online.find.stranger import Stranger
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.table.selection import Prompt
from escoba.ui.widgets import button, main_button


def find_another(opened: OpenRoom) -> None:
    opened.leave()
    opened.context.go(f"find-again/{opened.room.invitation.rules.base}")


def another_button(opened: OpenRoom, look: str = "") -> Node:
    return button(_("Find another"), on(find_another, opened), look=look, data_first=bool(look))


def mute_button(opened: OpenRoom) -> Node | None:
    if opened.stranger is None:
        return None
    label = _("Show {name}'s phrases") if opened.saved.is_muted else _("Mute {name}")
    return button(label.format(name=opened.stranger.name), on(opened.mute))


def clock_warning(opened: OpenRoom) -> str:
    is_short = opened.stranger and opened.stranger.clock.is_own_time_short and opened.room.is_players_turn
    return _("Play now: your time is nearly up.") if is_short else ""


def clock_prompt(opened: OpenRoom) -> Prompt | None:
    stranger = opened.stranger
    if not (stranger and stranger.clock.is_their_time_short):
        return None
    if stranger.clock.may_claim:
        headline = _("{name}'s time is up").format(name=stranger.name)
        return Prompt(headline, _("Claim the win, or keep waiting."), "news")
    return Prompt(_("{name}'s turn").format(name=stranger.name), _("Their time is nearly up."))


def clock_buttons(opened: OpenRoom) -> list[Node]:
    if not (opened.stranger and opened.stranger.clock.may_claim):
        return []
    waiting = button(_("Keep waiting"), on(opened.stranger.clock.keep_waiting))
    return [waiting, main_button(_("Claim the win"), on(opened.claim_win))]


def meeting(stranger: Stranger) -> list[Node]:
    """For the cloth, while the cards are shuffled."""
    return [
        h("h2", _("You play {name}").format(name=stranger.name)),
        h("p", _("They see you as {name}.").format(name=stranger.names[stranger.own_seat])),
    ]
