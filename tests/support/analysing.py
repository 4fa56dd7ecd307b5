"""Real positions, put to both `analyse` and `evaluate`."""

from escoba.bots.levels import choose
from escoba.engine.match import Match
from escoba.engine.notation import format_cards, format_move
from escoba.engine.record import format_record
from escoba.engine.rules import RULE_SETS, format_rules
from escoba.engine.seeds import round_deck
from escoba.game.coach.weighing import sample, weigh
from escoba.slices import finish
from tests.support.positions import SEED
from tests.support.requests import ask


def described(match):
    """Everything that the mover knows, worked out apart from the code under test."""
    position, seat = match.round, match.to_play
    order = [(seat + step) % match.sides for step in range(match.sides)]
    return {
        "rules": format_rules(match.rules),
        "players": match.players,
        "hand": format_cards(position.hands[seat]),
        "table": format_cards(position.table),
        "piles": [format_cards(position.piles[side]) for side in order],
        "sweeps": [position.sweeps[side] for side in order],
        "totals": [match.totals[side] for side in order],
        "last_capturer": None if position.last_capturer is None else order.index(position.last_capturer),
    }


def first_plays_of_deals(players, count):
    """From matches between computers, under each set of rules in turn."""
    found = []
    for number, rules in enumerate([*RULE_SETS.values()] * count):
        match = Match(
            rules._replace(target=5, partners=players < 4 or number % 2 == 0), players, number % players
        )
        while match.winner is None:
            if match.to_play is None:
                match = match.deal(round_deck(SEED, 100 * number + len(match.rounds)))
            if len(match.round.moves) % (3 * players) == 0:
                found.append(match)
            match = match.play(choose("medium", match.view(match.to_play), 0))
        if len(found) >= count:
            return found[:count]
    return None


def both_answers(match):
    return ask(op="analyse", **described(match)), ask(op="evaluate", record=format_record(match))


def gaps_and_errors(players, count):
    """For each play, how far from `evaluate`'s margin are `analyse`'s, and that of another sample."""
    gaps, errors = [], []
    for match in first_plays_of_deals(players, count):
        analysed, evaluated = both_answers(match)
        assert analysed["exact"] == evaluated["exact"]
        assert analysed["margins"].keys() == evaluated["margins"].keys()
        view = match.view(match.to_play)
        for option in finish(weigh(view) if evaluated["exact"] else sample(view, seed=1)).options:
            move = format_move(option.move)
            gaps.append(analysed["margins"][move] - evaluated["margins"][move])
            errors.append(option.margin - evaluated["margins"][move])
    return gaps, errors
