"""The introduction in the page's own HTML, which a search engine reads, and a newcomer sees while waiting."""

from escoba._language import _, language, pgettext
from escoba.cli.site.markup import markup
from escoba.cli.site.wording import in_each_language
from escoba.features.help.sections import RULES_PATHS
from escoba.ui.nodes import h


def _section() -> str:
    code = language()
    heading = _("The Spanish card game of fifteens")
    summary = _(
        "Escoba is played with the Spanish deck of forty cards. Each card that is played takes those on the"
        " table that make 15 with it."
    )
    further = (
        _(
            "Leaving the table empty is a sweep, or escoba, and scores a point. So do the seven of Coins, the"
            " most cards, the most Coins and the most sevens."
        ),
        _(
            "Here two, three or four can play, against the computer or with friends. It is free, has no"
            " account or ads, and works offline."
        ),
    )
    link = pgettext("introduction", "The rules of Escoba")
    section = h(
        "section.introduction.paper",
        h("h2", heading),
        h("p", summary),
        *(h("p.further", text) for text in further),
        h("a", link, href=RULES_PATHS[code], hreflang=code),
        lang=code,
    )
    return markup(section)


def introduction_html() -> str:
    return "\n".join(in_each_language(_section).values())
