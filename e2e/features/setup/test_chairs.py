"""The table of a new match, in Spanish, which has the longer labels."""

from e2e.support.screen_checks import CHAIR_FAULTS, CUT_OFF, FAULTS, SIZES, resize

SCROLLS = "all => all.filter((part) => part.scrollHeight > part.clientHeight + 1).length"


def test_four_chairs_with_long_names_fit_every_size_with_no_scrolling(visitor):
    player, found = visitor(locale="es-ES").open("#new"), {}
    page = player.page
    player.set_up(players=4, rules="bonus", option="ties:all")
    player.take_turns(1)  # so that the footer has the most to say
    player.go("new")
    for seat, name in enumerate(("Mª Magdalena", "WWWWWWWWWWWW", "عبد الرحمن", "WWWWWWWWWWWW")):
        player.seat(seat, "person", name)
    for seats in ("people", "regulars"):
        for size in SIZES:
            resize(player, *size)
            scrolls = ["scrolls"] * page.eval_on_selector_all("main, .scroller", SCROLLS)
            # A chosen preset's tick stands out from its corner.
            faults = [fault for fault in page.evaluate(FAULTS) if fault != "overflows: button"]
            found[seats, size] = [*faults, *page.evaluate(CUT_OFF), *page.evaluate(CHAIR_FAULTS), *scrolls]
        for seat, level in ((1, "beginner"), (2, "counter"), (3, "sevens")):
            player.seat(seat, level)
    assert {place: faults for place, faults in found.items() if faults} == {}
