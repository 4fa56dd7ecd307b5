"""What the screens and dialogs of Play with friends share."""

from escoba._language import N_, _
from escoba.app.pickers.table_picture import Chair, placed, seating_screen, table_picture
from escoba.app.screen import Context
from escoba.engine.rules import Rules
from escoba.online.nostr.addresses import relay_name
from escoba.online.nostr.transport import RelayTransport
from escoba.online.room.room import Room
from escoba.ui.actions import on
from escoba.ui.describe import is_adjusted, rules_text
from escoba.ui.nodes import Node, h
from escoba.ui.privacy import SEALED_HANDS
from escoba.ui.rule_words import rules_summary
from escoba.ui.widgets import button, details

_RELAY_STATUSES = {
    "connected": N_("connected"),
    "connecting": N_("connecting…"),
    "silent": N_("does not answer"),
    "refusing": N_("refuses: {reason}"),
}


def sheet(
    context: Context, title: str, picture: Node, papers: list[Node | None], *foot: Node | None, name: str
) -> Node:
    header = button(_("Back"), on(context.go, "friends")), title
    return seating_screen("friends", header, picture, papers, foot, key=name, data_screen=name)


def empty_table(*on_cloth: Node | None) -> Node:
    return table_picture(placed([Chair("")] * 4), *on_cloth)


def waiting_dots() -> Node:
    return h("span.seeking", h("i"), h("i"), h("i"), aria_hidden="true")


def complaint(context: Context) -> Node | None:
    """For a dialog, which covers the notices."""
    notice = context.complaint
    return notice and h(
        "div.trouble", h("p.outcome", notice.text, role="alert", data_error=True), *notice.buttons()
    )


def terms_text(seat_count: int, rules: Rules) -> str:
    four = _("4 players in pairs") if rules.partners else _("4 players, each for themselves")
    seats = four if seat_count == 4 else _("{count} players").format(count=seat_count)
    return f"{seats}, {rules_text(rules)}"


def folded_rules(seat_count: int, rules: Rules, *, is_offer: bool = False) -> Node:
    """In an offer to play, they lie open if their name does not tell them all."""
    is_open = is_offer and is_adjusted(rules)
    return h(
        "details.folded-rules",
        h("summary", _("All the rules")),
        rules_summary(rules, seat_count),
        open=is_open,
    )


def dealing_text(room: Room) -> str:
    if room.deal.can_go_by_link:
        return _("Shared deck: every device holds all the cards.")
    texts = [_(SEALED_HANDS)]
    if room.seats_for_people < len(room.places):
        computers = _("{name}'s game holds the computers' cards, and the others check its plays.")
        texts.append(computers.format(name=room.invitation.host_name))
    return " ".join(texts)


def links_text(*, can_use_links: bool) -> str:
    return (
        _("If the connection fails, it can go on by link.")
        if can_use_links
        else _("It needs a connection, and cannot go on by link.")
    )


def relay_statuses(transport: RelayTransport) -> Node | None:
    relays = transport.relays.values()
    rows = (
        h(
            "li",
            h("b", relay_name(relay.url)),
            ": ",
            _(_RELAY_STATUSES[relay.status]).format(reason=relay.refusal),
            data_status=relay.status,
        )
        for relay in relays
    )
    contents = h("h3", _("Relays")), h("ul.relays", *rows)
    return details(*contents, label=_("Connection details")) if relays else None
