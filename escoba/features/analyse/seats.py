"""What the seats of a position that was set up are called."""

from escoba._language import _
from escoba.game.players import Players, Seat
from escoba.game.setups.setup import Setup


def seats_of(setup: Setup) -> Players:
    """Play goes anticlockwise, so the next seat is on the right."""
    across = _("Partner") if setup.sides == 2 else _("Opposite")
    names = {2: [_("Rival")], 3: [_("Right"), _("Left")], 4: [_("Right"), across, _("Left")]}[setup.players]
    return Players((Seat(), *(Seat("master", name) for name in names))).under(setup.rules)


def side_names(setup: Setup) -> dict[int, str]:
    players = seats_of(setup)
    names = (
        [_("Your pair"), _("The rivals")] if players.has_partners else map(players.name, range(setup.players))
    )
    return dict(enumerate(names))
