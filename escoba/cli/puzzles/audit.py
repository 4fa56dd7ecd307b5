"""Describes the puzzles, and checks every answer again. It fails if one is not far enough ahead."""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from escoba.bots import medium
from escoba.bots.registry import BOTS
from escoba.cli.puzzles.appraisal import LEAST_LEAD, greed_that_solves, lead_of
from escoba.cli.study_files import PUZZLES_FILE, read_puzzles
from escoba.engine.cards import DECK_SIZE, cards_in, set_of
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.scoring import margin
from escoba.game.coach.habits import HABITS
from escoba.game.coach.rating import nearest_level
from escoba.game.coach.weighing import sample, weigh
from escoba.game.puzzle import Puzzle
from escoba.slices import finish

_PLAYED_OUT = 20


def _redealt(match: Match, dice: Random) -> Match:
    """The cards that seat 0 cannot see, shuffled among themselves."""
    position, cards = match.round, cards_in(match.view(0).unseen)
    dice.shuffle(cards)
    stock, other_hand = cards[: position.stock_size], set_of(cards[position.stock_size :])
    deck = (*position.deck[: DECK_SIZE - len(stock)], *stock)
    return match._replace(rounds=(position._replace(deck=deck, hands=(position.hands[0], other_hand)),))


def _played_out(match: Match, first: Move) -> float:
    match = match.play(first)
    while (seat := match.to_play) is not None:
        match = match.play(medium.choose(match.view(seat), 0))
    return margin(match.points[0], 0)


def recheck(puzzle: Puzzle, seed: int) -> tuple[float, float, float]:
    """The answer's lead as the coach weighs it, under the seed's samples, and in rounds played to the end."""
    match, answers = puzzle.start(), puzzle.answers()
    shown = finish(weigh(match.view(0)))
    lead = lead_of(shown, answers)
    if shown.is_exact:
        return lead, lead, lead
    fresh = finish(sample(match.view(0), seed=seed))
    runner_up = next(option.move for option in fresh.options if option.move not in answers)
    dice = Random(f"{seed}/{puzzle.id}")
    deals = [_redealt(match, dice) for _ in range(_PLAYED_OUT)]
    gaps = [_played_out(deal, answers[0]) - _played_out(deal, runner_up) for deal in deals]
    return lead, lead_of(fresh, answers), fmean(gaps)


def _description(puzzles: Sequence[Puzzle]) -> Iterator[str]:
    solved = [(puzzle.start().view(0), puzzle.answers()) for puzzle in puzzles]
    guessed = fmean(len(answers) / len(view.legal_moves()) for view, answers in solved)
    greed = Counter(greed_that_solves(view, answers) for view, answers in solved)
    yield f"a random play is right: {guessed:.1%}"
    yield f"the richest play fails: {1 - greed['richest'] / len(puzzles):.1%}"
    yield f"so does every capture of the most cards: {greed['none'] / len(puzzles):.1%}"
    themes = Counter(theme for puzzle in puzzles for theme in puzzle.themes)
    yield "themes: " + ", ".join(f"{habit} {themes[habit]}" for habit in HABITS)
    rungs = Counter(nearest_level(puzzle.rating) for puzzle in puzzles)
    yield "nearest rung: " + ", ".join(f"{level} {rungs[level]}" for level in BOTS)


def _leads(found: Sequence[tuple[float, float, float]]) -> Iterator[str]:
    shown, fresh, played = zip(*found, strict=True)
    yield f"lead, as the coach weighs it: least {min(shown):.2f}, mean {fmean(shown):.2f}"
    if fresh != shown:
        yield f"lead, under fresh samples: least {min(fresh):.2f}, mean {fmean(fresh):.2f}"
    if fresh != shown and played[1:]:
        error = 1.96 * stdev(played) / sqrt(len(played))
        yield f"mean lead, with medium playing the round out: {fmean(played):.2f} ± {error:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m escoba.cli.puzzles.audit", description=__doc__)
    parser.add_argument("--file", type=Path, default=PUZZLES_FILE, help="default: the one that ships")
    parser.add_argument("--seed", type=int, default=100, help="the miner used 0 to 3; default: %(default)s")
    arguments = parser.parse_args()
    try:
        puzzles = read_puzzles(arguments.file)
        found = {puzzle: recheck(puzzle, arguments.seed) for puzzle in puzzles}
    except (ValueError, IndexError, OSError) as error:
        parser.exit(1, f"{parser.prog}: {arguments.file}: {error}\n")
    for name, is_last in (("with a hidden hand", False), ("last hands", True)):
        if part := [puzzle for puzzle in puzzles if puzzle.is_last_hand == is_last]:
            print(
                f"{len(part):,} {name}",
                *_description(part),
                *_leads([found[one] for one in part]),
                sep="\n  ",
            )
    if short := [str(puzzle.id) for puzzle, leads in found.items() if min(leads[:2]) < LEAST_LEAD]:
        parser.exit(1, f"ahead by less than {LEAST_LEAD}: {', '.join(short)}\n")


if __name__ == "__main__":
    main()
