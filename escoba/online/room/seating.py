"""Who sits where. Devices that hold the same claims agree, whatever order they came in."""

from collections.abc import Mapping, Sequence

from escoba.game.players import Players, Seat
from escoba.online.room.invitation import Invitation
from escoba.online.room.messages import Claim, Lineup, Place


def host_claim(invitation: Invitation, claims: Mapping[str, Claim]) -> tuple[str, Claim | None]:
    return next(((key, claim) for key, claim in claims.items() if invitation.is_host(key)), ("", None))


def is_closed(invitation: Invitation, claims: Mapping[str, Claim]) -> bool:
    hosts = host_claim(invitation, claims)[1]
    return hosts is not None and hosts.seat is None


def is_freed(key: str, claim: Claim, hosts: Claim | None) -> bool:
    return hosts is not None and claim.at <= dict(hosts.freed).get(key, -1)


def provisional(invitation: Invitation, claims: Mapping[str, Claim]) -> list[Place | None]:
    """The host has seat 0 and fills the seats that they like. The rest go to the earliest claims."""
    host, hosts = host_claim(invitation, claims)
    places: list[Place | None] = [Place(host, invitation.host_name), *[None] * (invitation.players - 1)]
    for seat, level in enumerate(hosts.levels[: len(places)] if hosts else ()):
        places[seat] = places[seat] or (Place(level=level) if level else None)
    for key, claim in sorted(claims.items(), key=lambda item: (item[1].at, item[0])):
        if key != host and claim.seat in range(len(places)) and not is_freed(key, claim, hosts):
            assert claim.seat is not None
            places[claim.seat] = places[claim.seat] or Place(key, claim.name)
    return places


def is_valid(lineup: Lineup, author: str, invitation: Invitation) -> bool:
    keys = [place.key for place in lineup.places if place.key]
    is_hosts = invitation.is_host(author) and len(lineup.places) == invitation.players
    return is_hosts and lineup.places[0].key == author and len(set(keys)) == len(keys) > 1


def players_of(places: Sequence[Place | None], here: int | None) -> Players:
    return Players(tuple(Seat(place.level, place.name) if place else Seat() for place in places), here)
