"""The faces of the regulars and their guests."""

from typing import Literal, TypeAlias

from escoba._language import N_, _
from escoba.game.regulars import REGULARS
from escoba.ui.nodes import Node, h

Mood: TypeAlias = Literal["calm", "pleased", "rueful", "surprised"]

_GUESTS = {
    "guest-1": N_("The patio's cat"),
    "guest-2": N_("Old man in a beret"),
    "guest-3": N_("Woman with jasmine in her hair"),
    "guest-4": N_("Young man with short curls"),
    "guest-5": N_("Woman with grey curls"),
    "guest-6": N_("Bald man with a red beard"),
    "guest-7": N_("Woman in a headscarf"),
    "guest-8": N_("Girl with two bunches"),
    "guest-9": N_("Teenager with headphones"),
    "guest-10": N_("Man in a straw hat"),
}


def portrait(name: str, mood: Mood = "calm") -> Node:
    """A round picture as wide as `--portrait`. It is decoration: a name in words always goes with it."""
    return h("span.portrait", data_portrait=name, data_mood=mood, aria_hidden="true")


def portrait_description(name: str) -> str:
    """What a guest's picture shows, for someone who cannot see it. A regular's is described by their name."""
    if name in _GUESTS:
        return _(_GUESTS[name])
    return {regular.portrait: regular.name for regular in REGULARS.values()}[name]
