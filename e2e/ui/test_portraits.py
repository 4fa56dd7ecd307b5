"""The portraits in the built site."""

import re
from collections.abc import Callable

from playwright.sync_api import expect

from e2e.support.hosting import Host
from e2e.support.player import Player


def test_missing_portraits_leave_plain_discs_until_the_connection_returns(
    visitor: Callable[..., Player], host: Host
) -> None:
    host.withheld = r"portraits-.*\.css"
    player = visitor(errors_expected=True, forced_colors="active").open("#ladder")
    face = player.page.locator(".portrait").first
    expect(face).to_have_css("background-image", "none")
    expect(face).to_have_css("background-color", "rgb(233, 211, 164)")
    host.withheld = None
    player.page.evaluate("dispatchEvent(new Event('online'))")
    expect(face).to_have_css("background-image", re.compile("^url..data:image/svg"))
