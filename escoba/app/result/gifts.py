"""What a match has put on the shelf."""

from escoba._language import _
from escoba.game.ladder.honours import CHAMPION, Honours
from escoba.game.ladder.prizes import PRIZES
from escoba.ui.ladder.keepsakes import KEEPSAKES, feat_text, keepsake, swatch
from escoba.ui.nodes import Node, h

_MOST_PICTURES = 3


def gifts(honours: Honours, date: str) -> Node | None:
    """Of the match of that date."""
    gained = range(honours.before(date).star_count + 1, honours.star_count + 1)
    # Which star won a prize is known only of the latest, and the cup has an ending of its own.
    is_latest = date == max(honours.earned.values(), default="")
    prizes = [prize for prize in PRIZES if prize.stars in gained and is_latest]
    names = [name for name in KEEPSAKES if honours.earned.get(name) == date and name != CHAMPION]
    pictures = [*map(swatch, prizes), *map(keepsake, names)]
    texts = [_("A card back") if prize.kind == "back" else _("A cloth") for prize in prizes]
    texts += map(feat_text, names)
    if not texts:
        return None
    words = h("p", h("b", _("New on the ladder's shelf:")), " ", " · ".join(texts))
    return h("div.gifts", h("span", *pictures[:_MOST_PICTURES]), words)
