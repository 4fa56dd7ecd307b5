"""Choosing by portrait: a person's own, or a regular for a seat."""

from collections.abc import Callable, Container

from escoba._language import _
from escoba.app.screen import Context, Dialog
from escoba.game.regulars import GUEST_PORTRAITS, REGULARS
from escoba.ui.actions import Action, on
from escoba.ui.describe import level_name
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait, portrait_description
from escoba.ui.widgets import control


class PortraitDialog(Dialog):
    def __init__(
        self, context: Context, present: str, chosen: Callable[[str], None], taken: Container[str] = ()
    ) -> None:
        super().__init__(context)
        self._present, self._chosen, self._taken = present, chosen, taken

    def portrait(self, name: str) -> None:
        self._chosen(name)
        self.close()

    def view(self) -> list[Node]:
        faces = (
            control(
                "button.button",
                on(self.portrait, name),
                portrait(name),
                aria_label=portrait_description(name),
                aria_pressed=str(name == self._present).lower(),
                disabled=name in self._taken,
            )
            for name in GUEST_PORTRAITS
        )
        return self.frame(_("Choose a portrait"), [h("div.choice.guest-faces", *faces)])


def keep_own_portrait(context: Context, name: str) -> None:
    context.saves.change_preferences(context.saves.preferences.changed("portrait", name))


def portrait_label(name: str) -> str:
    return _("Change the portrait: {description}").format(description=portrait_description(name))


def portrait_button(name: str, action: Action) -> Node:
    """It stands beside a name's field, and opens the dialog."""
    label = portrait_label(name)
    return control("button.own-face", action, portrait(name), aria_label=label, title=_("Choose a portrait"))


def regulars_choice(choose: Callable[[str], Action], chosen: str | None) -> Node:
    faces = (
        control(
            "button.button",
            choose(level),
            portrait(regular.portrait),
            h("b", regular.name),
            h("span.unseen", f", {level_name(level)}"),
            aria_pressed=str(level == chosen).lower(),
        )
        for level, regular in REGULARS.items()
    )
    title = _("Or a regular, from the easiest to the hardest")
    heading = h("span", title, aria_hidden="true")
    return h("div.choice.regular-faces", heading, *faces, role="group", aria_label=title)
