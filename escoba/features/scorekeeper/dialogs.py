"""The scorekeeper's small dialogs: a tie, a result to share, and the earlier matches."""

from collections import Counter
from collections.abc import Callable

from escoba._language import _
from escoba.app.screen import Context, Dialog, Question
from escoba.app.sending import SharingDialog
from escoba.features.scorekeeper.pad_screen import HOME, TOURNAMENT, OpenPad
from escoba.features.scorekeeper.texts import by_side_text, headline, share_text, shown_names
from escoba.game.phrasing import listed
from escoba.game.scorekeeping.counted_round import Leaders
from escoba.game.scorekeeping.scorepad import Scorepad
from escoba.ui.actions import on
from escoba.ui.categories import category_title
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button
from escoba.ui.words import day_phrase

_PAGE = 20


def _day(context: Context, pad: Scorepad) -> str:
    return str(day_phrase(context.device.local_day(pad.date)))


class TieDialog(Dialog):
    def __init__(
        self,
        context: Context,
        pad: Scorepad,
        name: str,
        ties: list[Leaders],
        take: Callable[[str, Leaders], None],
    ) -> None:
        super().__init__(context)
        self._pad, self._name, self._ties, self._take = pad, name, ties, take

    def tied(self, *sides: int) -> None:
        self._take(self._name, sides)
        self.close()

    def view(self) -> list[Node]:
        names = shown_names(self._pad)
        groups = (
            button(listed([names[side] for side in sides]), on(self.tied, *sides)) for sides in self._ties
        )
        title = _("{category}: who tied?").format(category=category_title(self._name))
        return self.frame(title, [h("div.pad-ties", *groups)], button(_("Cancel"), on(self.close)))


class RemoveQuestion(Question):
    def __init__(self, context: Context, number: int, remove: Callable[[], None]) -> None:
        super().__init__(context)
        self._number, self._remove = number, remove

    def confirm_remove(self) -> None:
        self._remove()

    def view(self) -> list[Node]:
        title = _("Remove round {number}?").format(number=self._number)
        return self.ask(title, _("Its points come off the totals."), _("Remove"), on(self.confirm_remove))


class ResultDialog(SharingDialog):
    def __init__(self, context: Context, pad: Scorepad, wins: list[int]) -> None:
        super().__init__(context)
        self._pad, self._wins = pad, wins

    def view(self) -> list[Node]:
        text = share_text(self._pad, self._wins, _day(self.context, self._pad))
        return self.offer(_("Share the score"), [h("p.share-text", text)], text)


class MatchesDialog(Dialog):
    def __init__(self, context: Context, opened: OpenPad, deleted: Callable[[], None] = lambda: None) -> None:
        super().__init__(context)
        self._opened, self._deleted, self._shown = opened, deleted, _PAGE

    def open_match(self, key: str) -> None:
        if (pad := self._opened.pads.find(key)) and pad.tournament:
            self.context.go(f"{TOURNAMENT}/{pad.id}")
        else:
            self._opened.pads.open(key)
            self.context.go(HOME)

    def delete_match(self, key: str) -> None:
        self.context.show(DeleteMatchQuestion(self.context, lambda: self._delete(key)))

    def _delete(self, key: str) -> None:
        self._opened.pads.remove(key)
        self._deleted()
        self.context.refresh()

    def older(self) -> None:
        self._shown += _PAGE

    def view(self) -> list[Node]:
        pads = [(key, pad) for key, pad in self._opened.pads.every().items() if not pad.is_blank]
        copies = Counter(pad.id for _key, pad in pads)
        rows = [self._row(key, pad, copies[pad.id] > 1) for key, pad in pads[: self._shown]]
        body = h("ul.matches", *rows) if rows else h("p", _("No matches yet."))
        older = button(_("Show older matches"), on(self.older)) if pads[self._shown :] else None
        return self.frame(_("Earlier matches"), [body, older])

    def _row(self, key: str, pad: Scorepad, has_twin: bool) -> Node:
        totals, winner, _rounds = pad.standing
        score, day = by_side_text(pad, totals), _day(self.context, pad)
        actions = (
            button(_("Show"), on(self.open_match, key)),
            button(_("Delete"), on(self.delete_match, key)),
        )
        return h(
            "li",
            h("b", score),
            h("small", day, " · ", _("Not finished") if winner is None else headline(pad)),
            h("small", _("One of two copies that were scored differently.")) if has_twin else None,
            h("div.actions", *actions, role="group", aria_label=f"{score}, {day}"),
            key=key,
        )


class DeleteMatchQuestion(Question):
    def __init__(self, context: Context, delete: Callable[[], None]) -> None:
        super().__init__(context)
        self._delete = delete

    def confirm_delete(self) -> None:
        self.close()
        self._delete()

    def view(self) -> list[Node]:
        return self.ask(
            _("Delete this match?"), _("This cannot be undone."), _("Delete"), on(self.confirm_delete)
        )
