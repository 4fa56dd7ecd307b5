"""The puzzles, and the file that holds them. docs/formats.md specifies it."""

import json
from collections.abc import Iterable, Sequence
from string import ascii_letters, digits
from typing import NamedTuple

from escoba.engine.fields import as_list, as_object, check_format, required, to_text
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.engine.rules import CLASSIC
from escoba.engine.seats import HAND_SIZE
from escoba.engine.seeds import round_deck
from escoba.game.coach.habits import HABITS

PUZZLES_FORMAT = 1
# A play is written as its place among the legal ones, and a theme as its place among the habits.
PLACES = digits + ascii_letters
_LAST_HAND_BEGINS = PLAYS_IN_A_ROUND - 2 * HAND_SIZE


def places_of(chosen: Iterable[object], options: Sequence[object]) -> str:
    return "".join(PLACES[options.index(one)] for one in chosen)


class Puzzle(NamedTuple):
    """A round of two-player Classic, with seat 0 to play. Only `start` and `answers` replay it."""

    seed: str
    id: int  # the number of its deal
    rating: int
    themes: tuple[str, ...]  # the chief one first
    play_places: str
    answer_places: str

    @property
    def is_last_hand(self) -> bool:
        return len(self.play_places) >= _LAST_HAND_BEGINS

    def start(self) -> Match:
        dealer = (len(self.play_places) + 1) % 2
        match = Match(CLASSIC, 2, dealer).deal(round_deck(self.seed, self.id))
        for place in self.play_places:
            match = match.play(match.round.legal_moves()[PLACES.index(place)])
        return match

    def answers(self) -> list[Move]:
        """Every play that is accepted, in notation order."""
        legal = self.start().round.legal_moves()
        return [legal[PLACES.index(place)] for place in self.answer_places]


def format_puzzles(seed: str, puzzles: Iterable[Puzzle]) -> str:
    """A line for each."""
    lines = (
        json.dumps(
            f"{one.id} {one.rating} {places_of(one.themes, HABITS)} {one.play_places} {one.answer_places}"
        )
        for one in puzzles
    )
    return f'{{"format":{PUZZLES_FORMAT},"seed":{to_text(seed)},"puzzles":[\n' + ",\n".join(lines) + "\n]}\n"


def parse_puzzles(text: str) -> dict[int, Puzzle]:
    """By id, from the lowest. Any other text raises a ValueError."""
    data = as_object(json.loads(text), "the puzzles")
    check_format(data, PUZZLES_FORMAT)
    seed, puzzles = str(required(data, "seed")), {}
    for line in as_list(required(data, "puzzles"), "puzzles"):
        number, rating, places, plays, answers = str(line).split(" ")
        themes = tuple([HABITS[PLACES.index(place, 0, len(HABITS))] for place in places])
        puzzles[int(number)] = Puzzle(seed, int(number), int(rating), themes, plays, answers)
    return puzzles
