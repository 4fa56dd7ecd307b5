"""Help, and what fair play means."""

from escoba._language import _, base_language, pgettext
from escoba.app.screen import Context, Dialog, link
from escoba.engine.rules import Rules
from escoba.features.help.figures import part_node, play_picture
from escoba.features.help.friends_topics import friends_help
from escoba.features.help.questions import questions_chapter
from escoba.features.help.sections import RULES_PATHS, Chapter, Section, goal_section, strategy_chapter
from escoba.features.help.topics import (
    FIRST_SUM,
    Topic,
    computer_help,
    fair_play_details,
    fair_play_help,
    rules_help,
    studies_help,
)
from escoba.features.help.variants import variants_chapter
from escoba.ui.actions import on
from escoba.ui.describe import is_adjusted, rules_text
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, details


def _section(title: str, *contents: Node | None, is_open: bool = False) -> Node:
    return h("details", h("summary", title), h("div.help-text", *contents), key=title, open=is_open)


def _topic(topic: Topic, *, is_open: bool = False) -> Node:
    return _section(topic.title, *map(part_node, topic.parts), is_open=is_open)


def _fold(section: Section) -> Node:
    return _section(section.title, *section.contents)


def _one_fold(chapter: Chapter) -> Node:
    """A whole chapter under a single title, for what few people will look up."""
    parts = (part for section in chapter.sections for part in (h("h4", section.title), *section.contents))
    return _section(chapter.title, h("p", chapter.note) if chapter.note else None, *parts)


def _controls() -> Node:
    return _section(
        _("Tapping and dragging"),
        h("p", _("Tap a card in your hand, then the table cards that make 15 with it, then Play card.")),
        h("p", _("You can also drag a card from your hand to the table.")),
        h(
            "p",
            _("With One tap, in Settings, a card is played as soon as there is no doubt what it takes."),
        ),
        h("p", _("Tap the scoreboard for Score & cards: the piles, the points and the deck's seal.")),
        h("p", _("Pause has the extra help. If you turn on Unseen cards, they are shown in Score & cards.")),
        h("p", _("When people share a phone, the button at the top of the table shows the next hand.")),
    )


def _keeping() -> Node:
    return _section(
        _("Backups and installing"),
        h("p", _("Both are in Settings. A backup keeps your progress in a file.")),
        h("p", _("Install the game to open it from your home screen, even with no connection.")),
    )


def _keys() -> Node:
    uses = {
        pgettext("key", "Arrows"): _("Move between cards and buttons"),
        pgettext("key", "Enter"): pgettext("key", "Select"),
        pgettext("key", "Space or P"): pgettext("key", "Play card"),
        "]": pgettext("key", "Find 15"),
        "U": pgettext("key", "Undo"),
        "H": _("Ask for a hint"),
        "C": _("Next round, or next study"),
        "Escape": _("Pause, or close"),
    }
    rows = (h("div", h("dt", h("kbd", key)), h("dd", use)) for key, use in uses.items())
    return _section(pgettext("help", "Keys"), h("dl.help-keys", *rows))


def _group(heading: str, *contents: Node) -> Node:
    return h("section", h("h3", heading), *contents)


def tips_group(rules: Rules) -> Node:
    title, note, tips = strategy_chapter(rules)
    return _group(title, h("p.help-note", note), *map(_fold, tips))


def rules_group(rules: Rules, players: int) -> Node:
    return _group(
        pgettext("help", "Rules"),
        h("p.help-note", f"{rules_text(rules)}."),
        _fold(goal_section()),
        *map(_topic, rules_help(rules, players)),
        _one_fold(variants_chapter()),
        _one_fold(questions_chapter()),
        # In a tab of its own, so that the game stays as it is.
        h("a.help-page", _("Read the rules on one page"), href=RULES_PATHS[base_language()], target="_blank"),
    )


def _title(rules: Rules) -> str:
    if is_adjusted(rules) or rules.base not in ("classic", "setenta"):
        return _("Help: house rules")
    return _("Help: Setenta rules") if rules.base == "setenta" else _("Help: Classic rules")


def _contents(context: Context, rules: Rules, players: int, *, in_study: bool) -> list[Node]:
    opening = h(
        "div.help-opening",
        play_picture(FIRST_SUM),
        h("p", _("Make 15 with one of your cards and cards on the table. Tap your card, or drag it there.")),
        h(
            "div.actions",
            button(_("Learn to play"), on(context.go, "tutorial")),
            button(_("Fair play"), link(context, "fair-play")),
        ),
    )
    closing = h(
        "div.help-closing",
        h("a", _("Licences of the software that this game uses"), href="licences.txt", target="_blank"),
    )
    return [
        h(
            "div.help",
            _topic(studies_help(), is_open=True) if in_study else None,
            opening,
            rules_group(rules, players),
            tips_group(rules),
            _group(_("Using the game"), _controls(), _keys(), _topic(computer_help()), _keeping()),
            _group(_("Play with friends"), *map(_topic, friends_help())),
            closing,
        )
    ]


class HelpDialog(Dialog):
    def __init__(self, context: Context, *, in_study: bool) -> None:
        super().__init__(context)
        self._in_study = in_study

    def view(self) -> list[Node]:
        context, options, scene = self.context, self.context.saves.options, self.context.scene
        rules, players = (
            (scene.view.rules, scene.view.players) if scene else (options.rules, options.seat_count)
        )
        return self.frame(_title(rules), _contents(context, rules, players, in_study=self._in_study))


class FairPlayDialog(Dialog):
    def view(self) -> list[Node]:
        body = [
            part
            for heading, lines in fair_play_help().items()
            for part in (h("h3", heading), h("ul", *(h("li", line) for line in lines)))
        ]
        return self.frame(_("Fair play"), [*body, details(*(h("p", line) for line in fair_play_details()))])


def open(context: Context, path: str) -> Dialog:
    if path == "fair-play":
        return FairPlayDialog(context)
    return HelpDialog(context, in_study=path == "help/studies")
