"""Help on what people most often ask about the rules."""

from escoba._language import _
from escoba.features.help.sections import Chapter, topic_section
from escoba.features.help.topics import Part, Point, Topic
from escoba.ui.categories import CATEGORY_WORDS


def _setenta() -> list[Part]:
    ranked, added = CATEGORY_WORDS["setenta"], CATEGORY_WORDS["setenta-points"]
    return [
        _("Many families score it in place of the sevens. There are two ways to count it."),
        Point(_(ranked.explanation), ranked.example),
        _(added.explanation),
    ]


def questions_chapter() -> Chapter:
    answers: dict[str, list[Part]] = {
        _("Do I have to capture if I can?"): [
            _("Only if the card that you play makes 15. You are always free to play another card instead.")
        ],
        _("Can one card take two fifteens?"): [
            _("No. If it makes 15 in more than one way, you choose one, and the other cards stay.")
        ],
        _("What is the velo?"): [
            Point(_("It is the seven of Coins, the only card that is worth a point by itself."), "7o")
        ],
        _("What is the setenta?"): _setenta(),
        _("Can the last play be a sweep?"): [
            _(
                "No. The deck adds up to 220, so the cards left at the end always make 10, 25, 40 and so on."
                " If they don't at your table, somebody has miscounted."
            )
        ],
        _("How do three or four people play?"): [
            _(
                "With the same deck and the same deal. Three play each for themselves. Four usually play in"
                " pairs, and each pair puts its cards in one pile."
            )
        ],
        _("What if my deck has more than 40 cards?"): [
            _(
                "Take the 8s, the 9s and the jokers out of a Spanish deck. With a poker deck, take out the"
                " 10s as well."
            )
        ],
    }
    return Chapter(_("Common questions"), "", [topic_section(Topic(*entry)) for entry in answers.items()])
