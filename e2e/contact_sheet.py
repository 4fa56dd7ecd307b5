"""A picture of all forty cards and the back, or of the portraits, with the site's own markup and styles.

python -m e2e.contact_sheet sheet.png --width 60 88 --deck large french
python -m e2e.contact_sheet sheet.png --portraits --width 36 160
"""

import argparse
import html
from base64 import b64encode
from typing import get_args

from playwright.sync_api import sync_playwright

from e2e.support.hosting import launch_chromium
from escoba.cli.site.deck_styles import deck_styles
from escoba.cli.site.portrait_art import portrait_styles
from escoba.cli.site.toolchain import PACKAGE, WEB, Toolchain
from escoba.engine.cards import DECK_SIZE
from escoba.game.regulars import GUEST_PORTRAITS, REGULARS
from escoba.ui.cards import card_back, card_button, card_sum
from escoba.ui.portraits import Mood, portrait
from escoba.ui.words import deck_in_use, use_deck

DECKS = ("large", "traditional", "french")


def _markup(shape):
    if isinstance(shape, str):
        return html.escape(shape)
    tag, attributes, children, _identity = shape
    named = "".join(f' {name}="{html.escape(value)}"' for name, value in attributes.items())
    return f"<{tag}{named}>{''.join(map(_markup, children))}</{tag}>"


def _data_url(kind, path):
    return f"data:{kind};base64,{b64encode(path.read_bytes()).decode()}"


def _section(deck, width):
    before = deck_in_use()
    use_deck(deck)
    nodes = [card_button(card, selected=False, playable=True) for card in range(DECK_SIZE)]
    nodes += [card_back(), card_back(24), card_sum([6, 12, 20, 33])]
    use_deck(before)
    return f'<section style="--w: {width}px">{"".join(_markup(node.shape) for node in nodes)}</section>'


def sheet_html(decks, widths):
    font = Toolchain().packages / "@fontsource/bitter/files/bitter-latin-700-normal.woff2"
    styles = (PACKAGE / "ui/styles/cards.css").read_text("utf-8")
    styles = styles.replace("art/back.svg", _data_url("image/svg+xml", WEB / "art/back.svg"))
    return f"""<!doctype html><html data-artwork><meta charset="utf-8"><style>
        @font-face {{ font-family: Bitter; font-weight: 700; src: url({_data_url("font/woff2", font)}); }}
        body {{ --display: 700 1em Bitter; width: max-content; margin: 0; background: #17503a; color: #fff; }}
        section {{ display: grid; grid-template-columns: repeat(10, var(--w)); gap: 8px; padding: 10px; }}
        .card-sum {{ grid-column: span 8; align-self: center; }}
        {styles}{deck_styles()}</style>
        {"".join(_section(deck, width) for deck in decks for width in widths)}"""


def portraits_html(widths: list[int]) -> str:
    """The regulars, with a row for each mood, and then the guests."""
    nodes = [portrait(regular.portrait, mood) for mood in get_args(Mood) for regular in REGULARS.values()]
    faces = "".join(_markup(node.shape) for node in (*nodes, *map(portrait, GUEST_PORTRAITS)))
    styles = (PACKAGE / "ui/styles/portraits.css").read_text("utf-8")
    return f"""<!doctype html><meta charset="utf-8"><style>
        body {{ width: max-content; margin: 0; background: #17503a; }}
        section {{ display: grid; grid-template-columns: repeat({len(REGULARS)}, max-content); }}
        section {{ gap: 8px; padding: 10px; }}
        {styles}{portrait_styles()}</style>
        {"".join(f'<section style="--portrait: {width}px">{faces}</section>' for width in widths)}"""


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("picture", help="the PNG file to write")
    parser.add_argument("--width", type=int, nargs="+", default=[180], help="of each, in CSS pixels")
    parser.add_argument("--portraits", action="store_true", help="show the portraits instead of the cards")
    parser.add_argument("--deck", choices=DECKS, nargs="+", default=["large"])
    parser.add_argument("--density", type=float, default=1, help="device pixels to a CSS pixel")
    options = parser.parse_args()
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(device_scale_factor=options.density)
        page.set_content(
            portraits_html(options.width) if options.portraits else sheet_html(options.deck, options.width)
        )
        page.evaluate("document.fonts.ready")
        page.locator("body").screenshot(path=options.picture)


if __name__ == "__main__":
    main()
