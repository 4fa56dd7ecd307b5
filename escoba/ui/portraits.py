"""The faces of the regulars and their guests."""

from typing import Literal, TypeAlias

from escoba.ui.nodes import Node, h

Mood: TypeAlias = Literal["calm", "pleased", "rueful", "surprised"]


def portrait(name: str, mood: Mood = "calm") -> Node:
    """A round picture as wide as `--portrait`. It is decoration: a name in words always goes with it."""
    return h("span.portrait", data_portrait=name, data_mood=mood, aria_hidden="true")
