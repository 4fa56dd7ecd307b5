import gzip
import re
from pathlib import Path
from typing import get_args
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from escoba.cli.site import portrait_art
from escoba.game.regulars import GUEST_PORTRAITS, REGULARS
from escoba.ui.portraits import Mood, portrait_description

STYLES = portrait_art.portrait_styles()
RULE = r'\.portrait\[data-portrait="([^"]+)"\](?:\[data-mood="(\w+)"\])?\{background-image:url\("([^"]+)"\)\}'
ADDRESSES = {(name, mood or "calm"): address for name, mood, address in re.findall(RULE, STYLES)}


def test_every_regular_has_every_mood_and_every_guest_a_picture() -> None:
    regulars = {(regular.portrait, mood) for regular in REGULARS.values() for mood in get_args(Mood)}
    assert set(ADDRESSES) == regulars | {(guest, "calm") for guest in GUEST_PORTRAITS}


def test_each_picture_is_a_whole_image_unlike_any_other() -> None:
    assert len(set(ADDRESSES.values())) == len(ADDRESSES)
    for address in ADDRESSES.values():
        assert "#" not in address  # which would cut it short
        picture = ElementTree.fromstring(unquote(address.removeprefix("data:image/svg+xml,")))
        # Firefox draws nothing on a canvas from an SVG with no size.
        assert picture.get("width") == picture.get("height") == "100"


def test_the_portraits_are_a_small_download() -> None:
    assert len(gzip.compress(STYLES.encode(), 5)) < 35_000


def test_a_part_shows_only_in_its_moods(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(portrait_art, "_FOLDER", tmp_path)
    parts = '<path id="nose"/><path id="smile" class="calm pleased"/><path id="sigh" class="rueful"/>'
    (tmp_path / "ana.svg").write_text(f'<svg><g class="head">{parts}</g></svg>')
    pictures = portrait_art.pictures("ana")
    assert {mood: re.findall(r'<path id="(\w+)"', picture) for mood, picture in pictures.items()} == {
        "calm": ["nose", "smile"],
        "pleased": ["nose", "smile"],
        "rueful": ["nose", "sigh"],
    }
    assert [mood for mood, picture in pictures.items() if "rotate" in picture] == ["pleased", "rueful"]


def test_a_misspelt_mood_stops_the_build(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(portrait_art, "_FOLDER", tmp_path)
    (tmp_path / "ana.svg").write_text('<svg><path class="plesed"/></svg>')
    with pytest.raises(ValueError, match=r"ana\.svg.*'plesed'"):
        portrait_art.portrait_styles()


def test_each_portrait_has_a_description_of_its_own() -> None:
    names = {name for name, _mood in ADDRESSES}
    assert len({portrait_description(name) for name in names}) == len(names)
