"""Swapping an empty sealed room for one that can go by link, when no relay answers."""

from escoba.features.friends.open_room import OpenRoom
from escoba.storage.rooms import save_room
from escoba.storage.saved_room import SavedRoom


def can_unseal(opened: OpenRoom) -> bool:
    room = opened.room
    is_for_two = len(room.places) == 2 and not room.deal.can_go_by_link
    return is_for_two and room.is_host and not (room.friends or opened.stranger)


def unseal(opened: OpenRoom) -> None:
    """It is another room, with another link."""
    context, old = opened.context, opened.saved
    invitation = old.invitation._replace(is_sealed=False, relays=())
    save_room(context.saves, SavedRoom(invitation, old.private_key, old.name, old.date, by_link=True))
    opened.forget()
    context.go(f"room/{invitation.id}")
