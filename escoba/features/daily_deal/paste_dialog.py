"""Where friends' results are pasted, and named if they came without a name."""

from collections.abc import Callable

from escoba._language import Phrase, _, lazy
from escoba.app.screen import Context, Dialog
from escoba.features.daily_deal.filing import Filing
from escoba.features.daily_deal.pasting import LONGEST_PASTE, Found, read_results
from escoba.features.daily_deal.texts import lost_text
from escoba.game.deal_day import OWN, friends_name
from escoba.ui.actions import on, on_typing
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, control, main_button, text_field
from escoba.ui.words import day_phrase, signed

_MOST_OFFERED = 5


class PasteDialog(Dialog):
    def __init__(self, context: Context, on_change: Callable[[], None]) -> None:
        super().__init__(context)
        self._on_change = on_change
        self.filing: Filing | None = None
        self._trouble: Phrase | None = None
        self._text = self._name = ""
        self._edition = 0  # the page shows a new text only in a new field

    def type(self, text: str) -> None:
        self._text, self._trouble = text[: LONGEST_PASTE + 1], None

    def name(self, text: str) -> None:
        self._name, self._trouble = friends_name(text), None

    def paste(self) -> None:
        def pasted(text: str) -> None:
            if text.strip():
                self.type(text)
                self._edition += 1
                self.add()
            else:
                self._trouble = lazy(
                    "Nothing could be pasted. Copy the results, then paste them into the box."
                )

        self.context.device.paste(pasted)

    def add(self) -> None:
        self.filing = self._trouble = None
        if len(self._text) > LONGEST_PASTE:
            self._trouble = lazy("That is too much text. Copy only the last few days of the chat.")
        elif results := read_results(self._text):
            self.filing = Filing(self.context.saves, self.context.device.today(), results)
            if not self.filing.unreadable:
                self._text = ""
            self._ask_next()
        else:
            self._trouble = lazy(
                "No result was found in that text. Copy a whole message that begins “Escoba · Daily deal”."
            )

    def confirm(self, filing: Filing) -> None:
        if self._name:
            self.give_to(filing, self._name)
        else:
            self._trouble = lazy("Write your friend's name first.")

    def give_to(self, filing: Filing, name: str) -> None:
        if filing.answer(name):
            self._ask_next()
        else:
            self._trouble = lazy("{name} has another result that day. Write a different name.", name=name)

    def skip(self, filing: Filing) -> None:
        del filing.questions[0]
        self._ask_next()

    def mine(self, filing: Filing) -> None:
        self.give_to(filing, OWN)

    def _ask_next(self) -> None:
        questions = self.filing.questions if self.filing else []
        self._name = questions[0].guess if questions else ""
        self._trouble, self._edition = None, self._edition + 1
        self._on_change()

    def view(self) -> list[Node]:
        filing = self.filing
        report = filing.report() if filing else []
        is_amiss = bool(filing and filing.unreadable and not filing.added)
        news = h(
            "div.deal-news",
            h("div.outcome", *(h("p", line) for line in report), data_error=is_amiss) if report else None,
            h("p.outcome", str(self._trouble), data_error=True) if self._trouble else None,
            role="status",
        )
        if filing and filing.questions:
            return self._question(filing, filing.questions[0].found, news)
        typing = on_typing(self.type)
        box = h("textarea", self._text, key=self._edition, rows=4, data_input=typing.name, data_field="")
        box.action = typing
        label = h("label.deal-field", _("Paste one result, or a whole stretch of your chat."), box)
        if self._text.strip():
            ways = button(_("Close"), on(self.close)), main_button(_("Add"), on(self.add))
        elif report:
            ways = button(_("Paste"), on(self.paste)), main_button(_("Done"), on(self.close))
        else:
            ways = button(_("Close"), on(self.close)), main_button(_("Paste"), on(self.paste))
        return self.frame(_("Friends' results"), [news, label], *ways)

    def _question(self, filing: Filing, found: Found, news: Node) -> list[Node]:
        result, confirm = found.result, on(self.confirm, filing)
        figures = _("{day}: margin {margin}, points lost {lost}.").format(
            day=day_phrase(found.day), margin=signed(result.margin), lost=lost_text(result.lost)
        )
        sender = found.sender.name if found.sender.is_sure else ""
        clues = (
            h("small", _("Sent by {name}").format(name=sender)) if sender else None,
            h("small", _("Signed by {name}").format(name=result.name)) if result.name else None,
        )
        field = text_field(
            self._name,
            on_typing(self.name),
            key=self._edition,
            data_enter=confirm.name,
            placeholder=_("Name"),
        )
        label = h(
            "label.deal-field", h("b", _("Whose result is this?")), " ", h("span", figures), *clues, field
        )
        answers = [
            *([button(_("It is mine"), on(self.mine, filing))] if filing.could_be_own(found) else []),
            *(
                button(name, on(self.give_to, filing, name))
                for name in filing.candidates(found)[:_MOST_OFFERED]
            ),
            button(_("Leave it out"), on(self.skip, filing)),
        ]
        # New buttons for each question, so that the second half of a double tap cannot answer the next.
        body = [news, label, h("div.actions.deal-answers", *answers, key=self._edition)]
        add = control(
            "button.button", confirm, _("Add"), key=self._edition, data_look="primary", data_first=True
        )
        return self.frame(_("Friends' results"), body, button(_("Close"), on(self.close)), add)
