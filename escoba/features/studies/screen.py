"""A study at the table, and the ways on from it."""

from collections.abc import Callable
from datetime import date

from escoba._language import _, ngettext
from escoba.app.match.table_screen import Parts, Paused, Result, TableScreen
from escoba.app.screen import Context
from escoba.features.studies.catalogue import Study
from escoba.features.studies.comparison import ComparisonDialog
from escoba.features.studies.daily import effort_text, streak_text
from escoba.features.studies.dialogs import DeleteStudyQuestion, share, todays_button
from escoba.features.studies.lists import unfinished_offer
from escoba.features.studies.open_study import OpenStudy
from escoba.features.studies.table_parts import open_hand, study_standing
from escoba.features.studies.texts import explanation, outcome_text
from escoba.game.players import DUEL
from escoba.game.streak import streak, unfinished_day
from escoba.storage.schema import OWN_STUDIES, STUDIES
from escoba.ui.actions import Action, on
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node, h
from escoba.ui.score_sheet import leftovers_row, points_sheet
from escoba.ui.table.play_area import play_area, turn_buttons
from escoba.ui.table.scene import Scene
from escoba.ui.table.table import Table
from escoba.ui.widgets import button, main_button


class StudyScreen(TableScreen):
    look = ".study"
    help_route = "help/studies"
    parents: tuple[str, ...] = ("", "train", "studies")

    def __init__(
        self,
        context: Context,
        route: str,
        study: Study,
        following: Callable[[], str | None] | None = None,
        day: date | None = None,
    ) -> None:
        """`following` gives the next study's route, unless that is locked. `day` is a daily study's."""
        super().__init__(context)
        self.route, self._following, self.day = route, following, day
        self.source = OpenStudy(context, study)
        self._is_own = route.startswith("own/")

    @property
    def table(self) -> Table:
        return self.source.table

    @property
    def scene(self) -> Scene:
        return self.source.scene

    @property
    def _list_title(self) -> str:
        """Of the screen that it was chosen from."""
        return {"train": _("Train"), "practice": _("By theme")}.get(self.parents[-1], _("Studies"))

    def shortcuts(self, value: str) -> list[Action]:
        """The key for the next study also works after a failed attempt, which has no such button."""
        return [*super().shortcuts(value), on(self.next_round)]

    def refresh(self) -> bool:
        has_changed = self.source.refresh()
        if has_changed and self._is_own and not self.context.saves[OWN_STUDIES].has(self.route):
            self.context.replace(self.route)  # which says that it has been deleted
        return has_changed

    def next_round(self) -> None:
        if self._following and self.scene.is_over and (route := self._following()):
            self.context.go(route)

    def delete_study(self) -> None:
        self.context.show(DeleteStudyQuestion(self.context, self.source.study.name))

    def paused(self) -> Paused:
        buttons = (
            button(_("Restart"), on(self.source.restart)),
            button(self._list_title, on(self.context.back)),
            button(_("Delete this study"), on(self.delete_study)) if self._is_own else None,
            todays_button(self.context, self.day),
        )
        return Paused(_("In a study, the computer never slips."), buttons)

    def compare(self) -> None:
        source = self.source
        start, played = source.study.start, source.attempt.moves[0]
        self.context.show(
            ComparisonDialog(self.context, start, played, lambda first: on(source.show_line, first))
        )

    def scoreboard(self, scene: Scene) -> Parts:
        return [study_standing(self.source.study, scene.view, with_tally=not scene.is_over)]

    def cloth(self, scene: Scene) -> Parts:
        return open_hand(self.source.attempt, scene.view), *play_area(scene)

    def result(self, scene: Scene) -> Result:
        context, source = self.context, self.source
        attempt, solved = source.attempt, source.progress.solved
        outcome = f"{outcome_text(attempt.margin)}."
        if attempt.is_solved:
            notes = [h("p", h("b", outcome), " ", explanation(source.study))]
        else:
            notes = [h("p", h("b", outcome), " ", _("You can see which play let the target slip."))]
        if attempt.is_solved and solved and self.day:
            progress, today = context.saves[STUDIES], context.device.today()
            days = streak(progress.find, today)
            notes.append(h("p", effort_text(solved), " ", h("b", streak_text(days)) if days else None))
            notes += unfinished_offer(context, unfinished_day(progress.find, today))
        buttons = (
            None if attempt.is_solved else button(_("Show my mistake"), on(source.refutation)),
            button(_("Compare choices"), on(self.compare)),
            todays_button(context, self.day),
        )
        return Result(
            [
                h("h2", _("Solved") if attempt.is_solved else _("Target missed")),
                *notes,
                h("div.actions", *buttons),
            ],
            [points_sheet(scene.view, DUEL, _("This round")), leftovers_row(attempt.match.round, DUEL)],
            attempt.is_solved,
        )

    def controls(self, scene: Scene) -> Parts:
        source = self.source
        if source.walkthrough:
            return source.walkthrough.buttons(on(source.end_walkthrough))
        has_begun = source.attempt.has_begun
        undo = icon_button(
            _("Undo"), on(source.undo), disabled=not has_begun, data_offered=source.offers_undo
        )
        if self.state == "round-over":
            return undo, self._way_on()
        left = ngettext("{count} left", "{count} left", source.hints_left).format(count=source.hints_left)
        hint = icon_button(
            _("Hint"),
            on(source.hint),
            disabled=self.state == "waiting",
            aria_label=f"{_('Hint')}, {left}",
            data_left=source.hints_left,
        )
        return undo, hint, *turn_buttons(self.table)

    def corner(self) -> Node:
        line = self.source.walkthrough
        if line and not line.is_at_end:
            return button(_("Close"), on(self.source.end_walkthrough))
        return super().corner()

    def _way_on(self) -> Node:
        source = self.source
        if not source.attempt.is_solved:
            return main_button(_("Try again"), on(source.restart))
        if self.day and source.progress.solved:
            return main_button(_("Share result"), on(share, self.context, self.day, source.progress.solved))
        if self._following:
            return main_button(_("Next study"), on(self.next_round))
        label = self._list_title if self._is_own or self.day else _("Course complete")
        return main_button(label, on(self.context.back))
