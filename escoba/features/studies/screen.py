"""A study at the table, and the ways on from it."""

from collections.abc import Callable
from datetime import date

from escoba._language import _, ngettext
from escoba.app.dialogs.comparison import ComparisonDialog
from escoba.app.match.table import score
from escoba.app.screen import Context, Screen, link
from escoba.features.studies.catalogue import Study
from escoba.features.studies.daily import effort_text, streak_text
from escoba.features.studies.dialogs import StudyPause, share, todays_button
from escoba.features.studies.lists import unfinished_offer
from escoba.features.studies.open_study import OpenStudy
from escoba.features.studies.table_parts import open_hand, study_standing
from escoba.features.studies.texts import explanation, outcome_text
from escoba.features.studies.walkthrough import Walkthrough
from escoba.game.players import DUEL, PLAYER
from escoba.game.streak import streak, unfinished_day
from escoba.storage.schema import OWN_STUDIES, STUDIES
from escoba.ui.actions import Action, on
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node, h
from escoba.ui.score_sheet import leftovers_row, points_sheet, result_part
from escoba.ui.table.play_area import play_area, toolbar, turn_buttons
from escoba.ui.table.scene import Scene
from escoba.ui.table.table import Table
from escoba.ui.widgets import button, main_button


class StudyScreen(Screen):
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

    def pause(self) -> None:
        self.context.show(StudyPause(self.context, self.source, self.day, is_own=self._is_own))

    def compare(self) -> None:
        source = self.source
        start, played = source.study.start, source.attempt.moves[0]
        self.context.show(
            ComparisonDialog(self.context, start, played, DUEL, lambda first: on(source.show_line, first))
        )

    def view(self) -> Node:
        context, scene = self.context, self.scene
        middle = (
            [self._result()]
            if scene.is_over
            else [open_hand(self.source.attempt, scene.view), *play_area(scene)]
        )
        return h(
            "main.game.study",
            study_standing(self.source.study, scene.view, with_tally=not scene.is_over),
            *middle,
            h("div.controls", *self._controls(), data_crowded=not scene.is_over),
            toolbar(
                (_("Pause"), on(self.pause)),
                (_("Score & cards"), on(score, context)),
                (_("Help"), link(context, "help/studies")),
            ),
        )

    def _result(self) -> Node:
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
        again = (
            button(_("Play again"), on(source.restart))
            if attempt.is_solved
            else button(_("Show my mistake"), on(source.refutation))
        )
        compare = button(_("Compare choices"), on(self.compare))
        return h(
            "section.result.paper",
            result_part(
                h("h2", _("Solved") if attempt.is_solved else _("Target missed")),
                *notes,
                h("div.actions", again, compare, todays_button(context, self.day)),
            ),
            result_part(
                points_sheet(attempt.match.view(PLAYER), DUEL, _("This round")),
                leftovers_row(attempt.match.round, DUEL),
            ),
            aria_label=_("Result"),
            data_solved=str(attempt.is_solved).lower(),
        )

    def _controls(self) -> list[Node]:
        source = self.source
        if source.walkthrough:
            return self._walkthrough_controls(source.walkthrough)
        has_begun = source.attempt.has_begun
        undo = icon_button(
            _("Undo"), on(source.undo), disabled=not has_begun, data_offered=source.offers_undo
        )
        if self.state == "round-over":
            return [undo, *self._ways_on()]
        left = ngettext("{count} left", "{count} left", source.hints_left).format(count=source.hints_left)
        label = h("span", _("Hint"), " ", h("small", left))
        return [
            undo,
            icon_button(label, on(source.hint), disabled=self.state == "waiting"),
            *turn_buttons(self.table),
        ]

    def _walkthrough_controls(self, shown: Walkthrough) -> list[Node]:
        source = self.source
        back = button(_("Back"), on(source.step_back), disabled=shown.place == 0)
        if shown.is_at_end:
            return [back, main_button(_("Done"), on(source.end_walkthrough))]
        return [
            back,
            button(_("Close"), on(source.end_walkthrough)),
            main_button(_("Next"), on(source.step_on)),
        ]

    def _ways_on(self) -> list[Node]:
        source, to_list = self.source, on(self.context.go, "studies")
        if not source.attempt.is_solved:
            onward = main_button(_("Try again"), on(source.restart))
        elif self.day and source.progress.solved:
            onward = main_button(_("Share result"), on(share, self.context, self.day, source.progress.solved))
        elif self._following:
            onward = main_button(_("Next study"), on(self.next_round))
        else:
            return [main_button(_("Studies") if self._is_own or self.day else _("Course complete"), to_list)]
        return [button(_("Studies"), to_list), onward]
