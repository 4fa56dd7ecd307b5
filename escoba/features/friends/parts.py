"""What the screens and dialogs of Play with friends share."""

from escoba._language import N_, _, pgettext
from escoba.engine.rules import Rules
from escoba.features.friends.open_room import OpenRoom
from escoba.features.friends.routes import Friends
from escoba.game.players import LONGEST_NAME
from escoba.online.nostr.addresses import relay_name
from escoba.ui.describe import rules_text
from escoba.ui.dialog_parts import share_outcome
from escoba.ui.nodes import Attribute, Node, h
from escoba.ui.privacy import HIDDEN_HANDS, WHAT_RELAYS_SEE
from escoba.ui.widgets import button

_RELAY_STATUSES = {
    "connected": N_("connected"),
    "connecting": N_("connecting…"),
    "silent": N_("does not answer"),
    "refusing": N_("refuses: {reason}"),
}


def sheet(title: str, back: Node, papers: list[Node | None], *foot: Node | None, name: str) -> Node:
    return h(
        "main.sheet-screen.friends",
        h("header", back, h("h1", title)),
        h("div.scroller", *papers, tabindex=0),
        h("footer", *foot) if any(foot) else None,
        key=name,
        data_screen=name,
    )


def back_button() -> Node:
    return button(_("Back"), "go", "friends")


def field(friends: Friends, name: str, label: str, action: str, **more: Attribute) -> Node:
    """Enter does the action."""
    entry = h(
        "input",
        type="text",
        key=friends.entries,
        value=friends.typed[name],
        autocomplete="off",
        enterkeyhint="go",
        data_input="type",
        data_field=name,
        data_enter=action,
        **more,
    )
    return h("label.field", h("b", label), entry)


def name_field(friends: Friends, action: str) -> Node:
    is_missing = not friends.profile.name
    return field(
        friends, "name", _("Your name"), action, maxlength=LONGEST_NAME, data_first_by_key=is_missing
    )


def address_field(friends: Friends, name: str, label: str, action: str) -> Node:
    return field(friends, name, label, action, autocapitalize="none", spellcheck="false")


def code_entry(friends: Friends, label: str) -> list[Node]:
    actions = h(
        "div.actions", button(_("Paste"), "paste-code"), button(pgettext("a link", "Open"), "open-code")
    )
    return [address_field(friends, "code", label, "open-code"), actions]


def trouble(friends: Friends) -> Node | None:
    """For a dialog, which covers the notices."""
    if not friends.trouble:
        return None
    ways_on = (button(label, action, look="primary") for label, action in friends.trouble.ways_on)
    return h("div.trouble", h("p.outcome", friends.trouble.text, role="alert", data_error=True), *ways_on)


def outcome(friends: Friends, *texts: str) -> list[Node | None]:
    """Of sending one of these. If it failed, the text is there to copy by hand."""
    text, how = friends.shared
    if text not in texts:
        return []
    return [h("code", text) if how == "failed" else None, share_outcome(how)]


def sending(friends: Friends, link: str, label: str) -> list[Node | None]:
    code = link.rpartition("/")[2]
    send = button(label, "send-link", link, look="primary", data_first=True)
    return [h("div.actions", send, button(_("Copy code"), "copy-code", code)), *outcome(friends, link, code)]


def terms_text(seat_count: int, rules: Rules) -> str:
    return ", ".join((_("{count} players").format(count=seat_count), rules_text(rules)))


def privacy(relays: tuple[str, ...], *more: Node) -> Node:
    """Said before anything is contacted."""
    names = _("Relays: {names}.").format(names=", ".join(map(relay_name, relays)))
    carriage = (
        [_(WHAT_RELAYS_SEE), names] if relays else [_("The game contacts nothing: you send each link.")]
    )
    lines = (h("p", text) for text in (*carriage, _(HIDDEN_HANDS)))
    return h("section.paper.privacy", h("h2", _("What others can see")), *lines, *more)


def relay_statuses(visit: OpenRoom) -> Node | None:
    relays = visit.connection.transport.relays.values()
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
    return h("ul.relays", *rows, aria_label=_("Relays")) if relays else None
