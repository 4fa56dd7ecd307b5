"""Short matches that were played badly, with their summaries, for the drill."""

import random
from functools import cache
from hashlib import sha256

from escoba.engine.rules import CLASSIC
from escoba.game.coach.grading import judge
from escoba.game.coach.marking import mark_of
from escoba.game.coach.marks import Mark
from escoba.game.coach.skill import skill_of
from escoba.game.game import new_game
from escoba.game.players import against
from escoba.slices import finish
from escoba.storage.coaching import keep_skill

_FIRST_JUDGED = 18


@cache
def bad_match(seed=0, players=2, rules=CLASSIC):
    """Of random plays. To save time, only the person's later plays of the last round are judged."""
    chance, deal = random.Random(seed), sha256(bytes([seed])).hexdigest()
    game = new_game(
        rules._replace(target=5), against("easy", players), deal, f"2027-01-{seed + 1:02}T10:00:00Z"
    )
    while not game.is_finished:
        position = game.match.round
        game = game.next_round() if position.is_over else game.play(chance.choice(position.legal_moves()))
    last, position = len(game.match.rounds) - 1, game.match.round
    marks = dict.fromkeys(range(36 * (last + 1)), Mark("best", False, 0, 0, "cards"))
    for play in range(_FIRST_JUDGED, 36):
        if position.seat_of_play(play) == 0:
            view = game.match.rewound(last, play).view(0)
            marks[36 * last + play] = mark_of(view, finish(judge(view, position.moves[play])))
    return game, skill_of(game, marks, 0)


def keep(saves, game, skill):
    keep_skill(saves, skill)
    return saves.matches.add(game).key
