"""The one time that quick play is offered."""

from weakref import WeakKeyDictionary

from escoba._language import _
from escoba.app.screen import Context
from escoba.engine.view import View
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button

# The finished match at which a tab is making the offer.
_offered_at: WeakKeyDictionary[Context, View] = WeakKeyDictionary()


def _quick_play(context: Context) -> None:
    preferences = context.saves.preferences
    context.saves.change_preferences(preferences._replace(quick_play=not preferences.quick_play))


def offer_quick_play(context: Context) -> None:
    """It counts as made once the result is on show, since the player may just close the game."""
    saves, scene = context.saves, context.scene
    is_due = not (saves.preferences.quick_play_offered or saves.preferences.quick_play)
    if is_due and scene and scene.phase == "match-over":
        saves.change_preferences(saves.preferences._replace(quick_play_offered=True))
        _offered_at[context] = scene.position


def quick_play_offer(context: Context) -> Node | None:
    """For a match's result."""
    saves, scene = context.saves, context.scene
    if scene is None or scene.phase != "match-over" or _offered_at.get(context) != scene.position:
        return None
    label = h("span", _("Try quick play"), " ", h("small", _("One tap plays a card. It is in Settings too.")))
    switch = button(label, on(_quick_play, context), aria_pressed=str(saves.preferences.quick_play).lower())
    return h("div.choice.quick-offer", switch, data_look="switches")
