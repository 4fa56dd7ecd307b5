"""Words that only a programmer knows stay behind Details."""

import re

import pytest

from escoba.cli.site.translations import catalogue
from tests.support.nostr_world import Phone, World
from tests.support.positions import cut
from tests.support.screens import on_show
from tests.support.source_texts import marked
from tests.support.tabs import Tab

JARGON = re.compile(
    r"\b(relays?|fingerprints?|salt|seeds?|hash|sha-256|nostr|encrypted"
    r"|repetidor(es)?|huellas?|la sal|semillas?|cifrad[oa]s?)\b",
    re.IGNORECASE,
)
SPANISH = catalogue("es")


def screens(language):
    for plays, presses in ((35, ["score", "proof"]), (36, ["score", "proof", "fair-play"])):
        tab = Tab(Tab.at(cut("classic-two", 1, plays)).storage, language=language)
        yield tab
        yield from map(tab.press, presses)
    yield Tab(route="", language=language).press("help")
    world = World()
    ana = Phone(world, "Ana", route="friends/new", language=language)
    yield ana
    yield ana.press("privacy")
    link, luis = ana.make_room(), Phone(world, "Luis", language=language)
    yield luis.follow(link)
    luis.join(link)
    world.run()
    yield ana
    ana.press("deal-room")
    world.run()
    for relay in world.relays.values():
        relay.refusal = lambda _event: "blocked: members only"
    ana.take_turn()
    world.run()
    yield ana.press("pause")


def is_among(text, shown):
    pattern = ".+".join(map(re.escape, re.split(r"\{\w+\}", text)))
    return any(re.fullmatch(pattern, one) for one in shown)


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_text_with_jargon_is_behind_details_and_nowhere_else(language):
    folded = set()
    for tab in screens(language):
        assert list(filter(JARGON.search, on_show(tab, opens_details=False))) == []
        folded |= on_show(tab)
    texts = {key: str(SPANISH[key] if language == "es" else key) for key in marked()}
    unmet = {key for key, text in texts.items() if JARGON.search(text) and not is_among(text, folded)}
    assert unmet == {
        # In the list of relays, which opens from Details.
        "Another relay's address",
        "A room has at most {count} relays. Remove one first.",
        # It quotes the key of a file that someone has edited.
        "seed must be 32 to 128 lower-case hexadecimal digits",
    }
