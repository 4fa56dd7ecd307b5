"""Sending a position to a friend, and choosing whom to play it on against."""

from collections.abc import Callable, Iterable

from escoba._language import _
from escoba.app.screen import Context, Dialog
from escoba.app.sending import SharingDialog, share_picture
from escoba.engine.cards import Card, cards_in, value_of
from escoba.engine.fields import Json
from escoba.features.analyse.remarks import terms_of
from escoba.game.regulars import REGULARS
from escoba.game.setups.setup import Setup
from escoba.online.position_link import position_route
from escoba.ui.actions import on
from escoba.ui.cards import small_card
from escoba.ui.describe import level_name
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.widgets import button, control, explained


def _row(title: str, cards: Iterable[Card]) -> Json:
    return {"title": title, "cards": [small_card(card).shape for card in cards]}


class SharePositionDialog(SharingDialog):
    def __init__(self, context: Context, setup: Setup) -> None:
        super().__init__(context)
        self._setup = setup

    def picture(self) -> None:
        """web/shell/position_picture.js draws it."""
        setup = self._setup
        rows = (
            _row(_("Table"), cards_in(setup.table)),
            _row(_("Your hand"), sorted(cards_in(setup.hand), key=value_of)),
        )
        note = terms_of(setup)
        share_picture(
            self.context, "escoba.png", {"title": _("What would you play?"), "rows": rows, "note": note}
        )

    def view(self) -> list[Node]:
        address = f"{self.context.device.address}#{position_route(self._setup)}"
        text = _("Look at this position:") + f" {address}"
        body = [
            h("p", _("The link opens this position. It holds only what the player to move can see.")),
            h("p.share-text", text),
            button(_("Share a picture"), on(self.picture)),
        ]
        return self.offer(_("Share this position"), body, text)


class RivalDialog(Dialog):
    def __init__(self, context: Context, play_against: Callable[[str], None], *, is_open: bool) -> None:
        super().__init__(context)
        self._play_against, self._is_open = play_against, is_open

    def view(self) -> list[Node]:
        rivals = (
            control(
                "button.row",
                on(self._play_against, level),
                portrait(one.portrait),
                explained(one.name, level_name(level)),
            )
            for level, one in REGULARS.items()
        )
        note = None if self._is_open else h("p", _("The cards that are not known are dealt at random."))
        return self.frame(_("Play on against"), [note, h("div.rows.rivals-on-offer", *rivals)])
