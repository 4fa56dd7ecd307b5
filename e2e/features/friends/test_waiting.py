"""A room while one waits in it, and after one has walked away from it."""

import pytest
from playwright.sync_api import expect

from e2e.support.player import COUNT_WAKE_LOCKS
from e2e.support.relays import leader_among, make_room, sit_down, using
from e2e.support.screen_checks import resize

pytestmark = pytest.mark.online

FRIENDS = "[data-action=go][data-value=friends]"


def test_the_screen_stays_on_for_live_play_and_an_unsent_play_goes_out_from_the_menu(visitor, relays):
    relay = relays[0]
    ana = visitor(script=COUNT_WAKE_LOCKS + using(relay)).open("#friends")
    link = make_room(ana, "Ana")
    assert ana.page.evaluate("wakeLocks") == 0
    luis = sit_down(visitor(), link, "Luis")
    ana.tap("deal-room")
    if leader_among([ana, luis]) is luis:
        luis.play()
    ana.page.wait_for_selector("html[data-state=your-turn]")
    ana.page.wait_for_function("wakeLocks === 1")

    relay.stop()
    ana.play()
    ana.go("")
    expect(ana.page.locator(FRIENDS)).to_contain_text("Not sent yet")
    assert ana.page.evaluate("wakeLocks") == 0
    assert "Not sent yet" in ana.storage()["escoba:picture"]
    ana.reload()
    relay.start()
    luis.page.evaluate("dispatchEvent(new Event('online'))")
    luis.page.wait_for_selector("html[data-state=your-turn]")
    expect(ana.page.locator(FRIENDS)).to_have_text("Friends or anyone Luis's turn")
    assert "Not sent yet" not in ana.storage()["escoba:picture"]


def test_the_qr_code_needs_no_scroll_on_a_phone_held_sideways(visitor, relays):
    ana = visitor(script=using(relays[0]), locale="es-ES").open("#friends")
    resize(ana, 844, 390)
    for players in (2, 4):
        make_room(ana, "Ana", players=players)
        ana.tap("invite")
        expect(ana.page.locator(".qr")).to_be_in_viewport(ratio=1)
        assert ana.page.locator(".qr").bounding_box()["width"] >= 200
