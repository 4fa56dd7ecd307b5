"""Taking in matches from a file. A match is the same match however far it has been played."""

import json
import re
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from escoba.engine.fields import to_text
from escoba.engine.match import Match
from escoba.engine.notation import format_deck
from escoba.game.game import Game
from escoba.slices import Search, finish
from escoba.storage.packed_match import pack
from escoba.storage.packed_rounds import pack_plays
from escoba.storage.saved_match import format_saved, parse_saved
from escoba.storage.saves import Saves, date_of, new_key

_SEED = re.compile(r'"seed": ?"([0-9a-f]+)"')


def _identity(game: Game) -> object:
    match = game.match
    return game.date, game.seed, game.players, match.rules, match.first_dealer


def _leads_to(earlier: Match, later: Match) -> bool:
    return len(earlier.rounds) <= len(later.rounds) and all(
        one.deck == other.deck and one.moves == other.moves[: len(one.moves)]
        for one, other in zip(earlier.rounds, later.rounds, strict=False)
    )


def _merged(kept: Game, arriving: Game) -> Game | None:
    """The copy that is further on. None if they are different matches, or have gone different ways."""
    if _identity(kept) != _identity(arriving):
        return None
    if _leads_to(arriving.match, kept.match):
        further, other = kept, arriving
    elif _leads_to(kept.match, arriving.match):
        further, other = arriving, kept
    else:
        return None
    replies = tuple(dict.fromkeys((*kept.replies, *arriving.replies)))
    return replace(further, rival=further.rival or other.rival, replies=replies)


def _text_of(game: Game) -> Search[str]:
    return (yield from pack(game)) if game.is_finished else to_text(format_saved(game))


class Change(NamedTuple):
    text: str
    earlier: str | None  # what the device had under the key

    @property
    def game(self) -> Game:
        return parse_saved(json.loads(self.text))


class Merger:
    """Works out what to write, and writes nothing."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._keys_by_date = defaultdict(list)
        for key in saves.match_keys():
            self._keys_by_date[date_of(key)].append(key)
        self._keys_by_deal: dict[tuple[str, str], list[str]] = defaultdict(list)
        self.changes: dict[str, Change] = {}

    def take(self, game: Game) -> Search[str]:
        """Gives the key under which the match is, or will be."""
        text, keys = (yield from _text_of(game)), self._candidates(game)
        if twin := next((key for key in keys if self._text(key) == text), None):
            return twin
        behind = None
        for key in keys:
            kept = self._load(key)
            merged = kept and _merged(kept, game)
            if kept and merged == kept:
                return key
            if merged and not behind:
                behind = key, merged
        if behind:
            key, text = behind[0], (yield from _text_of(behind[1]))
        else:
            keys.append(key := new_key(game.date))
        self.changes[key] = Change(text, self._saves.store.text(key))
        return key

    def _candidates(self, game: Game) -> list[str]:
        """The keys with its date and seed."""
        for key in self._keys_by_date.pop(game.date, []):
            for seed in set(_SEED.findall(self._text(key) or "")):
                self._keys_by_deal[game.date, seed].append(key)
        return self._keys_by_deal[game.date, game.seed]

    def _text(self, key: str) -> str | None:
        return self.changes[key].text if key in self.changes else self._saves.store.text(key)

    def _load(self, key: str) -> Game | None:
        return self.changes[key].game if key in self.changes else self._saves.load(key)


def merge_record(saves: Saves, game: Game) -> str:
    """Stores a single match, and gives its key. Having no date or seed, it may be known only by its plays."""
    merger = Merger(saves)
    key = finish(merger.take(game))
    if change := merger.changes.get(key):
        if change.earlier is None and (twin := _find_same_plays(saves, game.match)):
            return twin
        saves.put(key, change.game)
    return key


def _find_same_plays(saves: Saves, match: Match) -> str | None:
    # The search for text spares replaying every stored match.
    signs = format_deck(match.rounds[0].deck), f'"plays":"{finish(pack_plays(match))}"'
    for key in saves.match_keys():
        text = saves.store.text(key) or ""
        if any(sign in text for sign in signs) and (stored := saves.load(key)) and stored.match == match:
            return key
    return None
