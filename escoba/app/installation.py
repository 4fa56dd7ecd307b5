"""How far the game has settled on this device."""

from typing import NamedTuple


class Installation(NamedTuple):
    is_ready_offline: bool = False
    is_installed: bool = False  # this is the installed app, or the browser has just installed it
    can_prompt: bool = False  # the browser offers to install it
    is_ios: bool = False
    is_persistent: bool = False  # the browser has promised not to clear its storage
