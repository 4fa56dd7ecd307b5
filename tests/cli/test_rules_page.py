import re
from urllib.parse import urljoin

import pytest

from escoba._language import language
from escoba.cli.site.files import SiteFiles
from escoba.cli.site.markup import markup
from escoba.cli.site.rules_page import rules_body, rules_pages
from escoba.cli.site.wording import speaking
from escoba.engine.rules import CLASSIC
from escoba.features.help.dialogs import rules_group, tips_group
from escoba.ui.nodes import h
from escoba.ui.words import deck_in_use, use_deck
from tests.support.documents import Document

ADDRESS = "https://example.org/escoba/"
PATHS = {"es": "reglas/", "en": "rules/"}


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    packages = tmp_path_factory.mktemp("packages")
    for family, weight in (("bitter", 700), ("source-sans-3", 400), ("source-sans-3", 700)):
        font = packages / f"@fontsource/{family}/files/{family}-latin-{weight}-normal.woff2"
        font.parent.mkdir(parents=True, exist_ok=True)
        font.touch()
    files = rules_pages(SiteFiles(), packages, "assets/preview.png", ADDRESS)
    return {code: files[f"{path}index.html"].decode() for code, path in PATHS.items()}


@pytest.mark.parametrize("code", PATHS)
def test_a_page_has_every_text_of_helps_rules_and_tips_and_no_script(pages, code):
    page = Document(pages[code])
    with speaking(code):
        rules, tips = rules_group(CLASSIC, 2), tips_group(CLASSIC)
    folds = [node for node in rules.children + tips.children if node.identity[0] == "details"]
    assert len(folds) > 10
    assert set(Document(markup(*folds)).texts) - set(page.texts) == set()
    assert page.all("html")[0]["lang"] == code
    assert page.all("script") == []


@pytest.mark.parametrize(("code", "link"), [("es", "reglas/"), ("es-AR", "reglas/"), ("en", "rules/")])
def test_help_links_to_the_page_in_its_language(code, link):
    with speaking(code):
        assert [tag["href"] for tag in Document(markup(rules_group(CLASSIC, 2))).all("a")] == [link]


@pytest.mark.parametrize("code", PATHS)
def test_a_page_links_to_itself_its_translation_and_the_game_in_its_language(pages, code):
    page, address = Document(pages[code]), ADDRESS + PATHS[code]
    links = {link.get("hreflang", link["rel"]): link["href"] for link in page.all("link")}
    versions = {"es": f"{ADDRESS}reglas/", "en": f"{ADDRESS}rules/", "x-default": f"{ADDRESS}rules/"}
    assert links.items() >= (versions | {"canonical": address}).items()
    leaving = {urljoin(address, tag["href"]) for tag in page.all("a") if not tag["href"].startswith("#")}
    game = f"{ADDRESS}?lang={code}"
    assert leaving == {game, f"{game}#tutorial", *versions.values()} - {address}


@pytest.mark.parametrize("code", PATHS)
def test_all_that_a_page_points_to_is_there_and_it_has_only_the_cards_that_it_shows(pages, code):
    page = Document(pages[code])
    ids = [attributes["id"] for _, attributes in page.tags if "id" in attributes]
    wanted = set(re.findall(r'(?:href="|url\()#([\w-]+)', pages[code]))
    assert len(ids) == len(set(ids))
    assert {"goal", "rules", "scoring", "variants", "strategy", "questions", "face-7o"} <= wanted <= set(ids)
    assert {symbol["id"] for symbol in page.all("symbol")} <= wanted


def test_a_page_does_not_depend_on_the_deck_in_use_and_leaves_it_so(pages):
    use_deck("french")
    try:
        with speaking("es"):
            assert rules_body() in pages["es"]
        assert (language(), deck_in_use()) == ("en", "french")
    finally:
        use_deck("large")


def test_texts_and_attributes_never_become_markup():
    text = '<b class="x">7 & 8</b>'
    document = Document(markup(h("p", text, h("br"), title=text)))
    assert (document.tags, document.texts) == ([("p", {"title": text}), ("br", {})], [text])
