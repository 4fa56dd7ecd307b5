"""`rules/` and `reglas/`: Help's texts and figures as pages that need no script."""

from pathlib import Path
from string import Template

from escoba._language import LANGUAGES, _, language, pgettext
from escoba.cli.site.deck_art import deck_parts
from escoba.cli.site.files import SiteFiles
from escoba.cli.site.head import Page, head_tags, picture_text
from escoba.cli.site.markup import markup
from escoba.cli.site.styles import joined_styles
from escoba.cli.site.toolchain import PACKAGE, WEB
from escoba.cli.site.wording import speaking
from escoba.engine.rules import CLASSIC
from escoba.features.help.figures import play_picture
from escoba.features.help.questions import questions_chapter
from escoba.features.help.sections import RULES_PATHS, Chapter, goal_section, strategy_chapter, topic_section
from escoba.features.help.topics import FIRST_SUM, rules_help
from escoba.features.help.variants import variants_chapter
from escoba.ui.nodes import Node, h

_ROOT = "../"
_SHEETS = (
    PACKAGE / "features/help/styles.css",
    *(PACKAGE / f"ui/styles/{name}.css" for name in ("base", "cards", "theme")),
    WEB / "rules/page.css",
)


def _chapters() -> dict[str, Chapter]:
    """By the id that a link can name. A section with no title stands for its whole chapter."""
    goal = goal_section()
    *playing, scoring = map(topic_section, rules_help(CLASSIC))
    note = _("These are the Classic rules, for two players. Other ways to play come further down.")
    return {
        "goal": Chapter(goal.title, "", [goal._replace(title="")]),
        "rules": Chapter(pgettext("rules page", "The rules"), note, playing),
        "scoring": Chapter(scoring.title, "", [scoring._replace(title="")]),
        "variants": variants_chapter(),
        "strategy": strategy_chapter(CLASSIC),
        "questions": questions_chapter(),
    }


def _chapter(name: str, chapter: Chapter) -> Node:
    note = h("p.help-note", chapter.note) if chapter.note else None
    sections = (
        h("div.help-text", h("h3", title) if title else None, *parts) for title, parts in chapter.sections
    )
    return h("section.paper", h("h2", chapter.title), note, *sections, id=name)


def _contents(chapters: dict[str, Chapter]) -> Node:
    links = (h("li", h("a", chapter.title, href=f"#{name}")) for name, chapter in chapters.items())
    title = h("h2", pgettext("rules page", "Contents"), id="contents")
    return h("nav.paper", title, h("ol", *links), aria_labelledby="contents")


def _game_link(label: str, route: str = "", look: str | None = "primary") -> Node:
    """With no route it opens the menu, which continues a match or offers the right opponent."""
    return h("a.button", label, href=f"{_ROOT}?lang={language()}{route}", data_look=look)


def _top_bar() -> Node:
    translations = (
        h("a.button", LANGUAGES[code], href=_ROOT + path, lang=code, hreflang=code)
        for code, path in RULES_PATHS.items()
        if code != language()
    )
    return h("header.top-bar", h("b", "Escoba"), *translations, _game_link(pgettext("rules page", "Play")))


def _invitation() -> Node:
    return h(
        "section.paper.invitation",
        h("h2", _("Fancy a game?")),
        h("p", _("Play the computer or your friends, right here. It is free, with no ads or sign-up.")),
        h(
            "div.actions",
            _game_link(pgettext("rules page", "Play Escoba")),
            _game_link(pgettext("rules page", "Learn by playing"), "#tutorial", look=None),
        ),
    )


def _illustrate(node: Node) -> Node:
    """In the game a style sheet gives each card its picture. Here it points into the page's own sprite."""
    if node.attributes.get("class") == "art":
        picture = h("use", href=f"#{node.attributes['data-art']}")
        return h("svg.art", picture, width=50, height=75, aria_hidden="true")
    return Node(node.identity[0], dict(node.attributes), [*map(_illustrate, node.children)], node.text)


def rules_body() -> str:
    """In the language in use. The sprite comes last, so that the text does not wait for it."""
    chapters = _chapters()
    opening = h("div.patio", h("h1", _("How to play Escoba")), h("div.help-opening", play_picture(FIRST_SUM)))
    text = h("div.chapters", *(_chapter(*entry) for entry in chapters.items()), _invitation())
    body = markup(
        _top_bar(), _illustrate(h("main.help", opening, h("div.booklet", _contents(chapters), text)))
    )
    art = deck_parts(body)
    sprite = f'<svg class="sprite" width="0" height="0" aria-hidden="true"><defs>{art}</defs></svg>'
    return f"{body}\n{sprite}"


def _page() -> Page:
    return Page(
        path=RULES_PATHS[language()],
        language=language(),
        title=_("Escoba rules: how to play, scoring and variants"),
        description=_(
            "The rules of Escoba, the Spanish card game, with pictures: making 15, sweeps, scoring, regional"
            " variants, strategy and common questions."
        ),
        picture_text=picture_text(),
        versions=RULES_PATHS,
    )


def rules_pages(site: SiteFiles, packages: Path, preview: str, address: str | None) -> dict[str, bytes]:
    template = Template((WEB / "rules/page.html").read_text("utf-8"))
    styles = joined_styles(site, packages, _SHEETS, _ROOT)
    icon = _ROOT + site.add_asset("icon.svg", (WEB / "art/icon.svg").read_bytes())
    pages = {}
    for code, path in RULES_PATHS.items():
        with speaking(code):
            head, body = head_tags(_page(), preview, address), rules_body()
        page = template.substitute(language=code, head=head, icon=icon, styles=styles, body=body)
        pages[f"{path}index.html"] = page.encode()
    return pages
