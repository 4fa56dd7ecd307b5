"""What others can see: one line before anything is contacted, and the rest behind it."""

from collections.abc import Callable
from typing import NamedTuple

from escoba._language import _
from escoba.app.screen import Context, Dialog
from escoba.features.friends.dialogs import RelaysDialog
from escoba.online.nostr.addresses import relay_name
from escoba.storage.schema import PROFILE
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.privacy import (
    ABOUT_RELAYS,
    HIDDEN_HANDS,
    SEALED_HANDS,
    WATCHING,
    WHAT_A_STRANGER_SEES,
    WHAT_RELAYS_SEE,
)
from escoba.ui.widgets import button, control, details


class Exposure(NamedTuple):
    """How a match would be carried, and to whom."""

    relays: tuple[str, ...]
    is_sealed: bool
    has_own_relays: bool = False  # they are the player's to change
    meets_strangers: bool = False


def usual_exposure(context: Context) -> Exposure:
    relays = context.saves[PROFILE].get().in_use
    return Exposure(relays, is_sealed=bool(relays), has_own_relays=True)


def _line(exposure: Exposure) -> str:
    if exposure.is_sealed:
        return _("Servers see your internet address, not your cards.")
    if exposure.relays:
        return _("Servers see your internet address, and every device holds all the cards.")
    return _("Shared deck: every device holds all the cards.")


class PrivacyDialog(Dialog):
    def __init__(self, context: Context, read: Callable[[], Exposure]) -> None:
        """It reads again at each drawing, because the relays can be changed from here."""
        super().__init__(context)
        self._read = read

    def relays(self) -> None:
        self.context.show(RelaysDialog(self.context))

    def view(self) -> list[Node]:
        exposure = self._read()
        texts, more = [_(WHAT_RELAYS_SEE), _(WATCHING)], []
        if exposure.relays:
            names = _("Relays: {names}.").format(names=", ".join(map(relay_name, exposure.relays)))
            more = [h("p", _(ABOUT_RELAYS)), h("p", names)]
        elif not exposure.meets_strangers:
            texts = [_("The game sends nothing by itself: you send each link.")]
        texts.append(_(SEALED_HANDS if exposure.is_sealed else HIDDEN_HANDS))
        if exposure.meets_strangers:
            texts.insert(0, _(WHAT_A_STRANGER_SEES))
        if exposure.has_own_relays:
            more.append(button(_("Change relays"), on(self.relays)))
        body = [*(h("p", text) for text in texts), details(*more) if more else None]
        return self.frame(_("What others can see"), body)


def _privacy(context: Context, read: Callable[[], Exposure]) -> None:
    context.show(PrivacyDialog(context, read))


def privacy_line(context: Context, read: Callable[[], Exposure]) -> Node:
    """For a footer, where it is on show whenever the button that makes contact is."""
    title = h("span.unseen", _("What others can see"), ": ")
    return control("button.privacy", on(_privacy, context, read), title, h("span", _line(read())))
