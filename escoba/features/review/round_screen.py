"""The review of a round: a summary, then each play with all hands open."""

from escoba._language import _
from escoba.app.screen import Context, Screen
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.features.review.line import line_parts
from escoba.features.review.position import position
from escoba.features.review.retry import retry
from escoba.features.review.round_review import RoundReview
from escoba.features.review.round_summary import round_summary
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.timing import Due
from escoba.ui.widgets import button, main_button


def _controls(review: RoundReview) -> Node:
    play, players = review.play, review.game.players
    if play is None:
        return h("footer", main_button(_("Step through the round"), on(review.show_play, 0)))
    following = next((own for own in review.own_plays if own > play), None)
    is_last = play == PLAYS_IN_A_ROUND - 1
    own_label = (
        _("To {name}'s turn").format(name=players.name(review.seat)) if players.is_shared else _("To my turn")
    )
    return h(
        "footer",
        button(_("Back"), on(review.show_play, play - 1 if play else None)),
        button(own_label, on(review.show_play, following), disabled=following is None),
        main_button(
            _("Summary") if is_last else _("Next"), on(review.show_play, None if is_last else play + 1)
        ),
    )


class RoundScreen(Screen):
    def __init__(self, context: Context, review: RoundReview, depth: int = 1) -> None:
        super().__init__(context)
        self.review, self.route, self.depth = review, review.route, depth
        # One of a match's costliest plays leads back to the match.
        self._has_opened_on_a_play = review.play is not None

    def due(self) -> Due:
        return self.review.due()

    def view(self) -> Node:
        review, play, line = self.review, self.review.play, self.review.line
        parts: list[Node | None]
        if play is None:
            title, parts = (
                _("Review of round {number}").format(number=review.number),
                [*round_summary(review)],
            )
            back = button(_("Close"), on(self.context.back))
        elif line:
            title, parts = _("How it would go"), line_parts(review, line)
            back = button(_("Close"), on(review.show_play, play))
        else:
            title = _("Play {number} of {count}").format(number=play + 1, count=PLAYS_IN_A_ROUND)
            parts = position(review, play, self._actions(play))
            leave = on(self.context.back) if self._has_opened_on_a_play else on(review.show_play, None)
            back = button(_("Summary"), leave)
        return h(
            "main.sheet-screen.review",
            h("header", back, h("h1", title)),
            h(
                "div.scroller",
                *parts,
                key=f"{play is None}{line is None}",
                data_stepping=play is not None,
                tabindex=0 if line else None,
            ),
            h("footer", *line.buttons(on(review.show_play, play))) if line else _controls(review),
            data_judging=review.is_running,
            data_wide=play is not None,
        )

    def _actions(self, play: int) -> list[Node]:
        context, review = self.context, self.review
        actions = [button(_("Try again from here"), on(retry, context, review, play, self.depth + 1))]
        if study := review.study:
            actions.append(
                button(_("Open the study"), on(context.go, study.name))
                if review.is_kept(study)
                else button(_("Keep as a study"), on(review.keep_study, study))
            )
        return actions
