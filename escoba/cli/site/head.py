"""What search engines and chat apps are told about each page: its tags, and the sitemap."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import NamedTuple

from escoba._language import _
from escoba.cli.site.markup import markup
from escoba.cli.site.preview import PREVIEW_SIZE
from escoba.cli.site.wording import in_each_language, speaking
from escoba.ui.nodes import Node, h

# A later build knows by this that the file is its own to replace.
GENERATOR = '<meta name="generator" content="escoba">'
_LOCALES = {"es": "es_ES", "en": "en_GB"}


class Page(NamedTuple):
    path: str
    language: str
    title: str
    description: str
    picture_text: str
    versions: Mapping[str, str]  # its path in each language


def picture_text() -> str:
    return _("Three Spanish cards that add up to 15, in a patio, with the neighbours around the table.")


def game_description() -> str:
    return _("Play Escoba, the Spanish card game of making 15. Free, with no ads or sign-up.")


def game_page() -> Page:
    """One address serves both languages. Most links go to Spanish chats, which show only the first words."""
    titles = in_each_language(lambda: _("the card game of fifteens"))
    with speaking("es"):
        pictured = picture_text()
    return Page(
        path="",
        language="es",
        title="Escoba: " + " · ".join(titles.values()),
        description=" ".join(in_each_language(game_description).values()),
        picture_text=pictured,
        versions=dict.fromkeys(titles, ""),
    )


def _links(page: Page, address: str) -> list[Node]:
    versions = {**page.versions, "x-default": page.versions["en"]}
    return [
        h("link", rel="canonical", href=address + page.path),
        *(h("link", rel="alternate", hreflang=code, href=address + path) for code, path in versions.items()),
        h("meta", property="og:url", content=address + page.path),
    ]


def head_tags(page: Page, preview: str, address: str | None) -> str:
    """`preview` is the picture's path in the site. With no address, the page can only point to it."""
    picture = (address or "../" * page.path.count("/")) + preview
    shared = {"title": page.title, "description": page.description, "image": picture}
    open_graph = {
        "type": "website",
        "site_name": "Escoba",
        "locale": _LOCALES[page.language],
        "locale:alternate": next(locale for code, locale in _LOCALES.items() if code != page.language),
        **shared,
        "image:type": "image/png",
        "image:width": str(PREVIEW_SIZE[0]),
        "image:height": str(PREVIEW_SIZE[1]),
        "image:alt": page.picture_text,
    }
    twitter = {"card": "summary_large_image", **shared, "image:alt": page.picture_text}
    tags = [
        h("title", page.title),
        h("meta", name="description", content=page.description),
        *(_links(page, address) if address else []),
        *(h("meta", property=f"og:{name}", content=value) for name, value in open_graph.items()),
        *(h("meta", name=f"twitter:{name}", content=value) for name, value in twitter.items()),
    ]
    return "\n".join([GENERATOR, *map(markup, tags)])


def sitemap(paths: Sequence[str], address: str) -> str:
    entries = "".join(f"<url><loc>{escape(address + path)}</loc></url>\n" for path in paths)
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<!-- {GENERATOR} -->\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    )
