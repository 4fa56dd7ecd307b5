"""What search engines, chat apps and install dialogs are told."""

import json
import re
from xml.etree import ElementTree

from escoba.app.routes import is_address
from escoba.cli.site.files import SiteFiles
from escoba.cli.site.head import game_page, head_tags, sitemap
from escoba.cli.site.manifest import app_manifest
from escoba.cli.site.preview import preview_drawing
from tests.support.documents import Document

ADDRESS = "https://example.org/escoba/"


def test_the_games_preview_speaks_spanish_and_then_english():
    head = Document(head_tags(game_page(), "assets/preview.png", None))
    assert head.meta["og:title"] == head.meta["twitter:title"] == head.texts[1]
    assert head.meta["og:title"].index("juego de cartas") < head.meta["og:title"].index("card game")
    assert head.meta["description"].index("Gratis") < head.meta["description"].index("Free")
    assert head.meta["twitter:card"] == "summary_large_image"


def test_with_no_address_none_is_invented():
    tags = head_tags(game_page(), "assets/preview.png", None)
    assert "//" not in tags
    assert (Document(tags).all("link"), Document(tags).meta["og:image"]) == ([], "assets/preview.png")


def test_with_an_address_the_game_is_its_own_version_in_each_language():
    head = Document(head_tags(game_page(), "assets/preview.png", ADDRESS))
    links = {link.get("hreflang", link["rel"]): link["href"] for link in head.all("link")}
    assert links == dict.fromkeys(("canonical", "es", "en", "x-default"), ADDRESS)
    assert head.meta["og:url"] == ADDRESS
    assert head.meta["og:image"] == head.meta["twitter:image"] == f"{ADDRESS}assets/preview.png"


def test_the_preview_has_every_drawing_that_it_names_and_no_two_share_an_id():
    drawing = preview_drawing()
    ids = [part.get("id") for part in ElementTree.fromstring(drawing).iterfind(".//*[@id]")]
    assert len(ids) == len(set(ids))
    assert {"patio", "rosa", "face-7o"} <= set(re.findall(r'(?:href="|url\()#([\w-]+)', drawing)) <= set(ids)


def test_the_sitemap_lists_each_page():
    root = ElementTree.fromstring(sitemap(["", "rules/"], ADDRESS))
    places = root.iter("{http://www.sitemaps.org/schemas/sitemap/0.9}loc")
    assert [place.text for place in places] == [ADDRESS, f"{ADDRESS}rules/"]


def test_the_manifests_shortcuts_are_routes_and_its_screenshots_are_published_but_not_stored():
    site = SiteFiles()
    manifest = json.loads(app_manifest(site, {192: "small.png", 512: "large.png"}))
    assert all(is_address(shortcut["url"].removeprefix("./#")) for shortcut in manifest["shortcuts"])
    assert manifest["shortcuts"][0]["name_localized"] == {"es": "Jugar", "en": "Play"}
    assert {shot["src"] for shot in manifest["screenshots"]} == site.files.keys()
    assert site.precache() == []
    # Chrome shows only screenshots that are this large, no longer than this, and of one shape for each kind.
    sizes = {(shot["form_factor"], shot["sizes"]) for shot in manifest["screenshots"]}
    assert sorted(kind for kind, _ in sizes) == ["narrow", "wide"]
    for _, size in sizes:
        short, long = sorted(map(int, size.split("x")))
        assert 320 <= short < long <= 2.3 * short
