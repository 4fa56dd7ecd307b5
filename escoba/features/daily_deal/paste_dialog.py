"""Where friends' results are pasted, and named if they came without a name."""

from collections.abc import Callable

from escoba._language import Phrase, _, lazy
from escoba.app.screen import Context, Dialog
from escoba.features.daily_deal.filing import Filing
from escoba.features.daily_deal.pasting import LONGEST_PASTE, Found, read_results
from escoba.features.daily_deal.texts import lost_text
from escoba.game.deal_day import Signature, friends_name
from escoba.storage.schema import SIGNATURE
from escoba.ui.actions import on, on_typing
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, main_button, text_field
from escoba.ui.words import day_phrase, signed


class PasteDialog(Dialog):
    def __init__(self, context: Context, on_change: Callable[[], None]) -> None:
        super().__init__(context)
        self._on_change = on_change
        self._signature = context.saves[SIGNATURE]
        self._filing: Filing | None = None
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
        self._filing = self._trouble = None
        if len(self._text) > LONGEST_PASTE:
            self._trouble = lazy("That is too much text. Copy only the last few days of the chat.")
        elif results := read_results(self._text):
            self._filing = Filing(self.context.saves, self.context.device.today(), results)
            if not self._filing.unreadable:
                self._text = ""
            self._ask_next()
        else:
            self._trouble = lazy(
                "No result was found in that text. Copy a whole message that begins “Escoba · Daily deal”."
            )

    def confirm(self, filing: Filing) -> None:
        if self._name:
            filing.answer(self._name)
            self._ask_next()
        else:
            self._trouble = lazy("Write your friend's name first.")

    def skip(self, filing: Filing) -> None:
        del filing.questions[0]
        self._ask_next()

    def mine(self, filing: Filing) -> None:
        # So that the next paste need not ask.
        if not self._signature.get().name:
            self._signature.put(Signature(filing.questions[0].result.name))
        self.skip(filing)

    def _ask_next(self) -> None:
        questions = self._filing.questions if self._filing else []
        self._name = (questions[0].result.name or questions[0].guess) if questions else ""
        self._trouble, self._edition = None, self._edition + 1
        self._on_change()

    def view(self) -> list[Node]:
        filing = self._filing
        report = filing.report() if filing else []
        is_amiss = bool(filing and filing.unreadable and not filing.added)
        news = h(
            "div.deal-news",
            h("div.outcome", *(h("p", line) for line in report), data_error=is_amiss) if report else None,
            h("p.outcome", str(self._trouble), data_error=True) if self._trouble else None,
            role="status",
        )
        if filing and filing.questions:
            return self._question(filing, filing.questions[0], news)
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
        could_be_own = filing.could_be_own(found)
        question = _("It is the same as yours. Whose is it?") if could_be_own else _("Whose result is this?")
        field = text_field(self._name, on_typing(self.name), key=self._edition, data_enter=confirm.name)
        label = h("label.deal-field", h("span", figures), " ", h("b", question), field)
        skip = button(_("Leave it out"), on(self.skip, filing))
        body = [news, label, button(_("It is mine"), on(self.mine, filing)) if could_be_own else skip]
        ways = button(_("Close"), on(self.close)), main_button(_("Add"), confirm)
        return self.frame(_("Friends' results"), body, *ways)
