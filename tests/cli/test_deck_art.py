import gzip
import re
from xml.etree import ElementTree

import pytest

from escoba.cli.site.deck_art import deck_sprite, parsed_sprite
from escoba.cli.site.deck_styles import deck_pictures
from escoba.engine.cards import DECK_SIZE, SUIT_LETTERS
from escoba.engine.notation import format_card

SPRITE = deck_sprite()
ELEMENTS = list(ElementTree.fromstring(SPRITE).iter())
NAMED = {element.get("id"): element for element in ELEMENTS if element.get("id")}
SHOWN = [
    *(f"face-{format_card(card)}" for card in range(DECK_SIZE)),
    *(f"{kind}-{suit}" for kind in ("pip", "french") for suit in SUIT_LETTERS),
]
EMBLEMS = {
    "o": {"coin", "sun-coin"},
    "c": {"cup"},
    "e": {"sword", "short-sword"},
    "b": {"baton", "short-baton"},
}


def parts(name):
    """Every drawing that this one uses, as often as it uses it."""
    used = [element.get("href")[1:] for element in NAMED[name].iter() if element.get("href")]
    return [part for direct in used for part in (direct, *parts(direct))]


def test_the_sprite_holds_what_the_cards_show_and_nothing_else():
    assert {*SHOWN, *(part for name in SHOWN for part in parts(name))} == set(NAMED)
    assert len(NAMED) == sum("id" in element.attrib for element in ELEMENTS)


@pytest.mark.parametrize("suit", SUIT_LETTERS)
def test_a_number_card_has_that_many_emblems_and_a_court_holds_one(suit):
    counts = [sum(part in EMBLEMS[suit] for part in parts(f"face-{value}{suit}")) for value in range(2, 11)]
    assert counts == [2, 3, 4, 5, 6, 7, 1, 1, 1]


@pytest.mark.parametrize("suit", SUIT_LETTERS)
def test_only_the_knight_rides_and_only_the_king_is_crowned(suit):
    courts = [set(parts(f"face-{value}{suit}")) for value in (8, 9, 10)]
    assert ["horse" in court for court in courts] == [False, True, False]
    assert [bool(court & {"crown", "closed-crown"}) for court in courts] == [False, False, True]


@pytest.mark.parametrize(("suit", "breaks"), [("o", 0), ("c", 1), ("e", 2), ("b", 3)])
def test_the_frame_breaks_at_top_and_bottom_tell_the_suit(suit, breaks):
    for value in range(1, 11):
        top, bottom = re.findall(r"M9 \d+H[^M]*", NAMED[f"face-{value}{suit}"][0].get("d"))
        assert top.count("m") == bottom.count("m") == breaks


def test_the_sprite_is_light_and_made_of_plain_shapes():
    assert len(gzip.compress(SPRITE.encode())) <= 60_000
    tags = {element.tag.partition("}")[2] for element in ELEMENTS}
    assert tags <= {"svg", "defs", "symbol", "g", "use", "path", "circle", "ellipse"}


def shapes_in(part, by_id, inherited):
    """Each shape as it is drawn: with the attributes and the transforms of all that it lies in."""
    own = {name: value for name, value in part.items() if name not in ("id", "href")}
    transforms = [*inherited.get("transform", []), *own.get("transform", "").split()]
    attributes = inherited | own | {"transform": transforms}
    tag = part.tag.rpartition("}")[2]
    if tag not in ("svg", "symbol", "g", "use"):
        yield tag, attributes
    for child in [by_id[part.get("href")[1:]]] if tag == "use" else part:
        yield from shapes_in(child, by_id, attributes)


def test_each_picture_draws_its_symbols_shapes_with_no_use_and_few_groups():
    sprite, pictures = parsed_sprite(), deck_pictures()
    by_id = {part.get("id"): part for part in sprite.iter()}
    assert [*pictures] == [symbol.get("id") for symbol in sprite.iter("symbol")]
    for name, text in pictures.items():
        picture = ElementTree.fromstring(text)
        size = {"width": picture.get("width"), "height": picture.get("height")}
        shapes = [*shapes_in(picture, {}, {})]
        assert shapes == [*shapes_in(by_id[name], by_id, size)]
        assert len([*picture.iter()]) <= 2 * len(shapes)
