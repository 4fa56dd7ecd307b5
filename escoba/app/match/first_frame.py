"""The start of a tap's effect, worked out while the finger is down, for the shell to show by itself."""

from typing import Literal, NamedTuple

from escoba.app.screen import Dialog
from escoba.app.session import Session
from escoba.engine.notation import format_card, parse_card
from escoba.ui.actions import Action
from escoba.ui.table.table import Table


class FirstFrame(NamedTuple):
    kind: Literal["select", "play", "deal", "close"]
    cards: str = ""  # the codes of those that are selected or put back, or of the one that is played


def first_frame(session: Session, name: str, value: str = "") -> FirstFrame | None:
    """It changes nothing. None if the tap is better shown whole."""
    action, table = session.find(name, value), session.screen.table
    if action is None:
        return None
    if session.dialogs:
        dialog, *others = session.dialogs
        only_closes = action.method == dialog.close and type(dialog).close is Dialog.close
        return FirstFrame("close") if only_closes and not others else None
    if table is None:
        return None
    scene = table.scene
    if name == "next-round" and scene.phase == "round-over" and not scene.players.is_online:
        return FirstFrame("deal")
    return _of_a_turn(session, table, action) if scene.phase == "your-turn" else None


def _of_a_turn(session: Session, table: Table, action: Action) -> FirstFrame | None:
    selection, is_played = table.scene.selection, action.method == table.play
    if action.method == table.card:
        selection, is_played = table.after_tap(parse_card(action.value), session.saves.preferences)
    if is_played and selection.card is not None and table.can_play(selection):
        return FirstFrame("play", format_card(selection.card))
    toggled = sorted({*selection.cards} ^ {*table.scene.selection.cards})
    return FirstFrame("select", " ".join(map(format_card, toggled))) if toggled else None
