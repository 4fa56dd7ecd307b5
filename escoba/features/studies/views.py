"""A study on the table, with the target, the piles' standing and the computer's hand in view."""

from escoba._language import _, ngettext
from escoba.engine.cards import cards_in, value_of
from escoba.engine.scoring import Category, OneCard
from escoba.engine.view import View
from escoba.features.studies.daily import effort_text, streak_text
from escoba.features.studies.lists import loading_screen, study_list, theme_list
from escoba.features.studies.routes import Desk
from escoba.features.studies.screen import Sitting
from escoba.features.studies.texts import explanation, goal_text, outcome_text
from escoba.features.studies.walkthrough import Walkthrough
from escoba.game.players import COMPUTER, DUEL, PLAYER
from escoba.ui.cards import small_card
from escoba.ui.categories import CATEGORY_WORDS, measure_text
from escoba.ui.nodes import Node, h
from escoba.ui.score_sheet import leftovers_row, points_sheet, result_part
from escoba.ui.table.play_area import play_area, toolbar, turn_buttons
from escoba.ui.table.seats import report_line
from escoba.ui.widgets import button
from escoba.ui.words import for_deck


def _tally(view: View) -> Node:
    def head(category: Category) -> Node:
        rule, words = category.rule, CATEGORY_WORDS[category.name]
        return h(
            "th",
            small_card(rule.card, "chip") if isinstance(rule, OneCard) else for_deck(_(words.heading)),
            scope="col",
        )

    def cell(category: Category, side: int) -> Node:
        return h("td", measure_text(category, side, view.piles[side]), data_leads=category.lead(side) > 0)

    categories = view.score()
    rows = (
        h("tr", h("th", DUEL.name(side), scope="row"), *(cell(category, side) for category in categories))
        for side in (PLAYER, COMPUTER)
    )
    heads = h("tr", h("td"), *map(head, categories))
    return h("table.tally", h("thead", heads), h("tbody", *rows), aria_label=_("The piles"))


def _standing(sitting: Sitting, view: View, *, with_tally: bool) -> Node:
    return h(
        "section.study-standing",
        h("h1", for_deck(sitting.study.title)),
        h("p.target", _("Target:"), " ", h("b", goal_text(sitting.study.target))),
        _tally(view) if with_tally else None,
        aria_label=_("Standing"),
        data_playing=with_tally,
    )


def _open_hand(sitting: Sitting, view: View) -> Node:
    # With no stock, all that the player's view lacks is the computer's hand.
    held = (small_card(card) for card in sorted(cards_in(view.unseen), key=value_of))
    is_fresh = not sitting.attempt.has_begun
    return h(
        "section.last-play",
        h("p.report", for_deck(sitting.study.intro)) if is_fresh else report_line(view, DUEL),
        h(
            "div.open-hand",
            h("div", *held, data_place=f"hand-{COMPUTER}"),
            h("small", _("Computer's hand"), aria_hidden="true"),
            role="group",
            aria_label=_("The computer's hand"),
        ),
    )


def _result(desk: Desk, sitting: Sitting) -> Node:
    attempt, solved = sitting.attempt, sitting.progress.solved
    outcome = f"{outcome_text(attempt.margin)}."
    if attempt.is_solved:
        notes = [h("p", h("b", outcome), " ", explanation(sitting.study))]
    else:
        notes = [h("p", h("b", outcome), " ", _("The refutation shows where the target was lost."))]
    if attempt.is_solved and solved and desk.day:
        days = desk.streak
        notes.append(h("p", effort_text(solved), " ", h("b", streak_text(days)) if days else None))
    again = (
        button(_("Play again"), "restart")
        if attempt.is_solved
        else button(_("Show refutation"), "refutation")
    )
    return h(
        "section.result.paper",
        result_part(
            h("h2", _("Solved") if attempt.is_solved else _("Target missed")),
            *notes,
            h("div.actions", again, button(_("Compare choices"), "compare")),
        ),
        result_part(
            points_sheet(attempt.match.view(PLAYER), DUEL, _("This round")),
            leftovers_row(attempt.match.round, DUEL),
        ),
        aria_label=_("Result"),
        data_solved=str(attempt.is_solved).lower(),
    )


def _way_on(desk: Desk, sitting: Sitting) -> list[Node]:
    to_list = button(_("Studies"), "go", "studies")
    if not sitting.attempt.is_solved:
        return [to_list, button(_("Try again"), "restart", look="primary", data_first=True)]
    if desk.day:
        return [to_list, button(_("Share result"), "share", look="primary", data_first=True)]
    if desk.is_own:
        return [button(_("Studies"), "go", "studies", look="primary", data_first=True)]
    if desk.has_next:
        return [to_list, button(_("Next study"), "next-round", look="primary", data_first=True)]
    return [button(_("Course complete"), "go", "studies", look="primary", data_first=True)]


def _walkthrough_controls(shown: Walkthrough) -> list[Node]:
    back = button(_("Back"), "step-back", disabled=shown.place == 0)
    if shown.is_at_end:
        return [back, button(_("Done"), "end-walkthrough", look="primary", data_first=True)]
    onward = button(_("Next"), "step-on", look="primary", data_first=True)
    return [back, button(_("Close"), "end-walkthrough"), onward]


def _controls(desk: Desk, sitting: Sitting) -> list[Node]:
    if sitting.walkthrough:
        return _walkthrough_controls(sitting.walkthrough)
    table = sitting.table
    undo = button(_("Undo"), "undo", disabled=not table.game.has_begun, data_offered=sitting.offers_undo)
    if table.phase == "round-over":
        return [undo, *_way_on(desk, sitting)]
    left = ngettext("{count} left", "{count} left", sitting.hints_left).format(count=sitting.hints_left)
    label = h("span", _("Hint"), " ", h("small", left))
    hint = button(label, "hint", disabled=table.phase == "waiting")
    return [undo, hint, *turn_buttons(table)]


def _study_table(desk: Desk, sitting: Sitting) -> Node:
    table = sitting.shown_table
    view, is_over = table.view, table.phase == "round-over"
    return h(
        "main.game.study",
        _standing(sitting, view, with_tally=not is_over),
        *([_result(desk, sitting)] if is_over else [_open_hand(sitting, view), *play_area(table, view)]),
        h("div.controls", *_controls(desk, sitting), data_crowded=not is_over),
        toolbar(),
    )


def studies_screen(desk: Desk) -> Node:
    if desk.sitting:
        return _study_table(desk, desk.sitting)
    if desk.overview:
        return study_list(desk.overview, desk.message)
    return theme_list(desk.themes) if desk.themes else loading_screen()
