"""What the board says of an analysis: the best play, how sure that is, and what it depends on."""

from escoba._language import N_, _
from escoba.app.match.table_screen import Parts
from escoba.game.coach.weighing import is_open
from escoba.game.setups.analyser import Analyser, Analysis
from escoba.game.setups.setup import Setup
from escoba.ui.cards import play_chips
from escoba.ui.describe import rules_name
from escoba.ui.nodes import h

_HINGES = {
    "last-hand": N_("It depends on the stage of the round. In the last hand, this is better:"),
    "turn": N_("It depends on who dealt. This can be better:"),
    "piles": N_("It depends on the cards in the piles. With some, this is better:"),
    "last-capturer": N_("It depends on who captured last. This can be better:"),
    "totals": N_("It depends on the match's score. Near the end, this can be better:"),
}


def hinge_lines(analyser: Analyser) -> Parts:
    return [
        h("p.hinge", _(_HINGES[name]), " ", play_chips(move))
        for name, move in (analyser.hinges or {}).items()
    ]


def terms_of(setup: Setup) -> str:
    """What the cards do not show."""
    stage = [] if setup.deal is None else [_("Hand {number}").format(number=setup.deal + 1)]
    if setup.deal == setup.deals - 1:
        stage = [_("Last hand")]
    return " · ".join(
        [_("{count} players").format(count=setup.players), *stage, rules_name(setup.rules.base)]
    )


def basis_of(analyser: Analyser, found: Analysis) -> str:
    setup = analyser.setup
    if found.is_exact:
        return _("This is exact: in the last hand, you can work out the other cards by counting.")
    if found.weighing.is_exact:
        return _("The gaps between the plays are exact. The sweeps so far are taken to be level.")
    if not analyser.has_whole_piles:
        is_staged = None not in (setup.deal, setup.turn)
        if is_staged:
            return _("An estimate, averaged over the cards that may be in the piles.")
        return _("An estimate, averaged over the stages of the round and the cards that may be in the piles.")
    if is_open(found.view) and setup.last_capturer is None:
        return _("An estimate, averaged over who captured last.")
    return _("An estimate, from what this player could see.")
