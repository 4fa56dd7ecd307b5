"""The patio's colours can be read, and its art stays light."""

import gzip
import re

import pytest

from escoba.cli.site.toolchain import PACKAGE, WEB

BACKGROUNDS = {
    "panel": ("on-panel", "panel-accent"),
    "glaze": ("on-panel",),
    "felt": ("on-felt", "panel-accent"),
    "paper": ("ink", "faded-ink", "heading", "link", "good", "alarm"),
    "raised": ("ink", "faded-ink", "good", "alarm"),
    "chosen": ("on-chosen",),
    "gold": ("on-gold",),
    "good-wash": ("good", "ink", "faded-ink"),
    "alarm-wash": ("alarm", "ink"),
}
PAIRS = [(text, background) for background, texts in BACKGROUNDS.items() for text in texts]


def colour(token, theme):
    value = re.search(rf"  --{token}: (.+);", (PACKAGE / "ui/styles/theme.css").read_text("utf-8"))[1]
    return dict(re.findall(r"var\(--(day|dusk), (#\w+)\)", value)).get(theme, value)


def luminance(colour):
    channels = (byte / 255 for byte in bytes.fromhex(colour.removeprefix("#")))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("theme", ["day", "dusk"])
@pytest.mark.parametrize(("text", "background"), PAIRS)
def test_text_stands_out_from_its_background(text, background, theme):
    darker, lighter = sorted(luminance(colour(token, theme)) for token in (text, background))
    assert (lighter + 0.05) / (darker + 0.05) >= 4.5


def test_the_scenery_is_small_and_has_no_slow_filters():
    names = re.findall(r'url\("(art/[^"]+)"\)', (PACKAGE / "ui/styles/patio.css").read_text("utf-8"))
    pictures = [
        (WEB / name).read_bytes() for name in {*names, "art/frieze.svg", "art/broom.svg", "art/icon.svg"}
    ]
    assert "art/patio.svg" in names
    assert sum(len(gzip.compress(picture)) for picture in pictures) <= 30_000
    assert not any(b"filter" in picture for picture in pictures)


def test_every_rule_lies_in_a_declared_layer_and_a_features_in_theirs():
    order, *sheets = sorted(PACKAGE.rglob("*.css"), key=lambda path: path.name != "layers.css")
    declared = re.search(r"@layer (.+);", order.read_text("utf-8"))[1].split(", ")
    for path in sheets:
        (layer,) = set(re.findall(r"(?m)^(\S.*) \{", path.read_text("utf-8"))) - {"@font-face"}
        allowed = ["features"] if path.is_relative_to(PACKAGE / "features") else declared
        assert layer in [f"@layer {name}" for name in allowed], path.name
