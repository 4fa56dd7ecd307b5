"""Which screen each route of Play with friends leads to."""

from escoba.app.screen import Context, Screen
from escoba.engine.errors import EscobaError
from escoba.features.friends import troubles
from escoba.features.friends.challenge import ChallengeScreen
from escoba.features.friends.invitation import InvitationScreen
from escoba.features.friends.new_room import NewRoomScreen
from escoba.features.friends.room_list import RoomList
from escoba.features.friends.room_screen import OpeningScreen
from escoba.features.friends.sent_rules import SentRulesScreen
from escoba.online import codes, rules_link, same_deals
from escoba.online.codes import Code
from escoba.online.room.invitation import LIVE, TURN, parse_invitation
from escoba.storage.schema import ROOMS


def _joined(context: Context, code: Code) -> Screen:
    if code.kind == same_deals.KIND:
        return ChallengeScreen(context, code)
    if code.kind == rules_link.KIND:
        return SentRulesScreen(context, code)
    route, (invitation, parcels) = codes.ROUTE + code.text, parse_invitation(code)
    saved = context.saves[ROOMS].find(invitation.id)
    if saved and not saved.is_leaving:
        # A link's news is not yet saved, so its address stays until it is.
        return OpeningScreen(
            context, route if parcels else f"room/{invitation.id}", lambda _nostr: saved, parcels
        )
    if code.kind == TURN:
        context.complaint = troubles.stray_turn(context, code.text)
        return RoomList(context)
    return InvitationScreen(context, route, invitation, parcels if code.kind != LIVE else [])


def open(context: Context, path: str) -> Screen:
    kind, _slash, rest = path.partition("/")
    if kind == "join":
        try:
            return _joined(context, codes.parse_code(f"#{path}"))
        except EscobaError as error:
            context.complaint = troubles.of_error(context, error)
    elif kind == "room":
        saved = context.saves[ROOMS].find(rest)
        if saved and not saved.is_leaving:
            return OpeningScreen(context, path, lambda _nostr: saved)
        context.complaint = troubles.NO_SUCH_ROOM
    return NewRoomScreen(context) if path == "friends/new" else RoomList(context)
