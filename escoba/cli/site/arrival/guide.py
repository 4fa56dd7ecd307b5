"""Draws "Escoba in one minute". It needs no Python in the page, where web/shell/guide.js turns its pages."""

from escoba._language import LANGUAGES, _, pgettext
from escoba.cli.site.wording import speaking
from escoba.engine.cards import value_of
from escoba.engine.notation import parse_card
from escoba.engine.rules import CLASSIC
from escoba.ui.cards import small_card
from escoba.ui.nodes import Attribute, Node, h
from escoba.ui.portraits import portrait


def _cards(codes: str) -> list[Node]:
    return [small_card(parse_card(code)) for code in codes.split()]


def _row(codes: str, taken: str = "") -> Node:
    """The cards in `taken` are shown as selected."""
    cards = (h("span", *_cards(code), data_taken=code in taken.split()) for code in codes.split())
    return h("div.guide-row", *cards)


def _sum(codes: str) -> Node:
    values = [value_of(parse_card(code)) for code in codes.split()]
    return h("b.guide-sum", f"{' + '.join(map(str, values))} = {sum(values)}")


def _play(card: str, taken: str) -> Node:
    words = h("div", h("span", pgettext("guide", "Your card")), _sum(f"{card} {taken}"))
    return h("div.guide-play", _row(card, card), words)


def _felt(*parts: Node, description: str = "") -> Node:
    """Screen readers are given the description, or skip a picture that adds nothing to the text."""
    if description:
        return h("div.guide-picture", h("div", *parts, role="img", aria_label=description))
    return h("div.guide-picture", h("div", *parts, aria_hidden="true"))


def _page(picture: Node, heading: str, *words: Node | str) -> Node:
    parts = (h("p", part) if isinstance(part, str) else part for part in words)
    return h("div.guide-page", h("div.guide-words", h("h3", heading), *parts), picture)


def _goal() -> Node:
    fifteen = "1e 3c 7o 4b"
    text = _(
        "Take cards from the table by making 15. The cards that you take earn points, and the first to reach"
        " {target} points wins."
    )
    picture = _felt(h("div.guide-fan", *_cards(fifteen)), _sum(fifteen))
    return _page(picture, pgettext("guide", "The goal"), text.format(target=CLASSIC.target))


def _capture() -> Node:
    text = _(
        "Play one card a turn. If it makes 15 with cards on the table, you take them. If not, it stays there."
    )
    example = _("The table has a 7, a 4, a 5 and an ace. Your 6 takes the 4 and the 5.")
    picture = _felt(_row("7e 4o 5b 1c", "4o 5b"), _play("6c", "4o 5b"), description=example)
    return _page(picture, pgettext("guide", "Make 15"), text)


def _courts() -> Node:
    names = {"8o": "Sota", "9c": "Caballo", "10e": "Rey"}
    courts = (
        h("div", *_cards(code), h("span", name), h("b.guide-sum", str(value_of(parse_card(code)))))
        for code, name in names.items()
    )
    text = _("The Sota counts 8, the Caballo 9 and the Rey 10. Every other card counts its number.")
    return _page(_felt(h("div.guide-courts", *courts)), pgettext("guide", "What the cards count"), text)


def _sweep() -> Node:
    table = h("div.guide-play", _row("2e 6o", "2e 6o"), h("span.guide-broom"))
    text = _("Take every card on the table, and you have made a sweep: an escoba. It is worth a point.")
    example = _("The table has only a 2 and a 6. Your 7 takes both.")
    return _page(_felt(table, _play("7b", "2e 6o"), description=example), "¡Escoba!", text)


def _points() -> Node:
    ways = {
        pgettext("guide", "Each sweep"): [h("span.guide-broom")],
        pgettext("guide", "The seven of Coins"): _cards("7o"),
        pgettext("guide", "The most cards"): _cards("4b 9e 2c"),
        pgettext("guide", "The most Coins"): _cards("1o 3o 5o"),
        pgettext("guide", "The most sevens"): _cards("7c 7e 7b"),
    }
    rows = (h("li", h("span", *cards, aria_hidden="true"), name) for name, cards in ways.items())
    picture = h("div.guide-picture.guide-points", h("ul", *rows))
    text = _("When the cards run out, you score a point for:")
    return _page(picture, pgettext("guide", "What scores"), text)


def _button(label: str, part: str, **more: Attribute) -> Node:
    return h("button.button", label, type="button", data_action="guide", data_value=part, **more)


def _ending() -> Node:
    picture = _felt(portrait("nico", "pleased"), h("div.guide-fan", *_cards("5c 7o 10b")))
    text = _("That is all you need. The game does the adding up for you.")
    learn = _button(pgettext("guide", "Learn to play"), "learn")
    return _page(picture, pgettext("guide", "Ready to play?"), text, learn)


def _title() -> str:
    return pgettext("guide", "Escoba in one minute")


def _dialog() -> Node:
    pages = [_goal(), _capture(), _courts(), _sweep(), _points(), _ending()]
    places = (
        _("Page {number} of {total}").format(number=number + 1, total=len(pages))
        for number in range(len(pages))
    )
    close = h("button.guide-close", type="button", data_action="close", aria_label=_("Close"))
    return h(
        "dialog.paper.guide",
        h("div.guide-head", h("h2", _title(), id="guide-title"), close),
        h("div.guide-pages", *pages, id="guide-pages", aria_live="polite", aria_atomic="true"),
        h("div.guide-dots", *(h("span", h("span.unseen", place)) for place in places), aria_live="polite"),
        h(
            "div.actions",
            _button(pgettext("guide", "Back"), "back"),
            _button(pgettext("guide", "Next"), "next", data_look="primary", autofocus=True),
            _button(pgettext("guide", "Play"), "play", data_look="primary"),
            _button(pgettext("guide", "Continue"), "continue", data_look="primary"),
        ),
        h("div.guide-status", h("span"), h("span", role="status")),
        aria_labelledby="guide-title",
        aria_describedby="guide-pages",
    )


def _shapes(code: str) -> dict[str, object]:
    with speaking(code):
        opener = h("button.button", _title(), type="button", data_opens="minute", data_look="primary")
        return {"dialog": _dialog().shape, "opener": opener.shape}


def guide_shapes() -> dict[str, dict[str, object]]:
    """By language: the dialog, and a button that opens it."""
    return {code: _shapes(code) for code in LANGUAGES}
