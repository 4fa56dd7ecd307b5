"""Trouble that the player should hear of, with its ways on."""

from typing import NamedTuple, TypeAlias

from escoba._language import Phrase, _
from escoba.ui.actions import Action
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button

Offers: TypeAlias = tuple[tuple[str, Action], ...]  # each with its untranslated label


class Notice(NamedTuple):
    name: str
    wording: str | Phrase  # untranslated, so that a dismissal outlasts a change of language
    offers: Offers = ()

    @property
    def text(self) -> str:
        return _(self.wording) if isinstance(self.wording, str) else str(self.wording)

    def buttons(self) -> list[Node]:
        return [button(_(label), action, look="primary") for label, action in self.offers]

    def bar(self, dismiss: Action) -> Node:
        actions = h("div.actions", *self.buttons(), button(_("Close"), dismiss))
        return h("div.notice", h("p", self.text), actions, role="alert", key=self.name, data_notice=self.name)
