"""A margin, split into what each side's plays lost and what was luck. The rows add up to it."""

from escoba._language import _
from escoba.game.coach.marks import Account
from escoba.game.players import Players
from escoba.ui.nodes import Node, h
from escoba.ui.words import signed


def points(tenths: int) -> str:
    return signed(tenths / 10, 1)


def _play_of(players: Players, seats: list[int]) -> str:
    others = _("How {who} played")
    return players.says(seats, _("How you played"), others, others, others)


def account_sheet(account: Account, players: Players, seat: int, in_faults: int | None = None) -> Node:
    """`in_faults` is the part of the seat's own loss that was in weak plays and mistakes."""
    own_note = _("Points lost against the best plays")
    if in_faults is not None and account.own:
        split = _("Clear faults {clear}; small losses {small}")
        own_note = split.format(clear=points(-in_faults), small=points(in_faults - account.own))
    ours = players.members(players.side_of(seat))
    rows = [(_play_of(players, [seat]), own_note, -account.own)]
    rows += [
        (_play_of(players, [one]), _("In the same pair"), -account.partner) for one in ours if one != seat
    ]
    if players.sides[2:]:
        # With more than two sides, the margin is over the mean of the others.
        rows.append((_("How the others played"), _("Points that they gave away, on average"), account.others))
    else:
        rivals = [other for other in range(len(players.seats)) if other not in ours]
        rows.append((_play_of(players, rivals), _("Points given away"), account.others))
    rows.append((_("Luck"), _("How the cards lay"), account.luck))
    body = (
        h("tr", h("th", title, " ", h("small", note), scope="row"), h("td", points(tenths)))
        for title, note, tenths in rows
    )
    total = h("tr", h("th", _("Margin"), scope="row"), h("td", points(account.margin)))
    return h("table.sheet.account", h("tbody", *body), h("tfoot", total))
