"""A scored match in words. A side's name may be "Ana" or "Nosotros", so no verb has to agree with it."""

from collections.abc import Sequence

from escoba._language import _
from escoba.game.phrasing import isolated
from escoba.game.scorekeeping.scorepad import Scorepad
from escoba.ui.describe import rules_text


def shown_names(pad: Scorepad) -> list[str]:
    """The sides' names, fit to stand in a line of other names and figures."""
    return list(map(isolated, pad.side_names))


def by_side_text(pad: Scorepad, numbers: Sequence[object]) -> str:
    return " · ".join(
        f"{name}\N{NO-BREAK SPACE}{one}" for name, one in zip(shown_names(pad), numbers, strict=True)
    )


def headline(pad: Scorepad) -> str:
    players, winner = pad.players, pad.standing.winner
    if winner is None:
        return _("To deal: {name}").format(name=players.name(pad.dealer))
    return _("The match goes to {who}.").format(who=players.recipient(*players.members(winner)))


def tally_text(pad: Scorepad, wins: Sequence[int]) -> str:
    return _("Matches won: {wins}").format(wins=by_side_text(pad, wins))


def share_text(pad: Scorepad, wins: Sequence[int], day: str) -> str:
    totals, winner, rounds = pad.standing
    outcome = _("After round {number}:").format(number=rounds) if winner is None else headline(pad)
    ranked = sorted(range(pad.sides), key=lambda side: -totals[side])
    lines = [f"Escoba · {day}", rules_text(pad.rules), outcome]
    lines += [f"{shown_names(pad)[side]}: {totals[side]}" for side in ranked]
    return "\n".join([*lines, tally_text(pad, wins)] if sum(wins) > (winner is not None) else lines)
