"""What a link with a family's rules opens. Nothing changes until the player takes them up."""

from escoba._language import _
from escoba.app.match.new_match import new_deal
from escoba.app.pickers.rules_picker import remember_rules
from escoba.app.pickers.table_picture import seating_screen
from escoba.app.screen import Context, Screen, link
from escoba.features.friends.parts import empty_table
from escoba.online.codes import ROUTE, Code
from escoba.online.rules_link import parse_sent_rules
from escoba.ui.actions import on
from escoba.ui.describe import rules_text
from escoba.ui.nodes import Node, h
from escoba.ui.rule_words import rules_summary
from escoba.ui.widgets import button, main_button


class SentRulesScreen(Screen):
    def __init__(self, context: Context, code: Code) -> None:
        super().__init__(context)
        self.route, self._rules = ROUTE + code.text, parse_sent_rules(code)

    def adopt(self) -> None:
        remember_rules(self.context, self._rules)

    def view(self) -> Node:
        context, saves = self.context, self.context.saves
        if saves.options.rules == self._rules:
            heading, note = _("These are your rules"), _("Your new matches and rooms will use them.")
            ways = [main_button(_("New deal"), on(new_deal, context))]
        else:
            heading = _("Play by these rules?")
            note = _("Someone sent you these rules. Yours are: {rules}.")
            ways = [
                button(_("Keep mine"), on(context.go, "")),
                main_button(_("Use these"), on(self.adopt)),
            ]
        is_under_way = saves.matches.current and not saves.matches.current.is_finished
        picture = empty_table(h("h2", heading))
        paper = h(
            "section.paper",
            h("p", note.format(rules=rules_text(saves.options.rules)), role="status"),
            h("small", _("The match under way keeps its own rules.")) if is_under_way else None,
            h("h2", rules_text(self._rules)),
            rules_summary(self._rules, 4),
        )
        header = button(_("Menu"), link(context, "")), _("House rules")
        return seating_screen("friends", header, picture, [paper], ways, data_screen="sent-rules")
