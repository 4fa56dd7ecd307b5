"""Who is new to the game, and which of the one-time tips they have been shown."""

from typing import NamedTuple

from escoba.engine.fields import as_list, as_object, check_format, required
from escoba.storage.saves import Saves

_KEY = "tips"
_FORMAT = 1
MATCHES_WITH_TIPS = 3
_CLEARED = "cleared:"
# Spelled out, so that the start need not import the modules that keep them.
_KEYS_OF_A_HISTORY = (_CLEARED, "room:", "study:", "position:", "scorepad:")


class TipsNote(NamedTuple):
    shown: tuple[str, ...] = ()
    has_ended: bool = False


def _parse(data: object) -> TipsNote:
    saved = as_object(data, _KEY)
    check_format(saved, _FORMAT)
    shown = as_list(required(saved, "shown"), "shown")
    return TipsNote(tuple(map(str, shown)), bool(saved.get("ended")))


def _save(saves: Saves, note: TipsNote) -> None:
    ended = {"ended": True} if note.has_ended else {}
    saves.store.save(_KEY, {"format": _FORMAT, "shown": list(note.shown), **ended})


def open_note(saves: Saves) -> TipsNote | None:
    """None unless tips are being given. It is read afresh, since another tab may have shown one."""
    note = saves.store.load(_KEY, _parse)
    return None if note is None or note.has_ended else note


def _has_history(saves: Saves) -> bool:
    game = saves.current
    return bool(
        len(saves.match_keys()) > (1 if game else 0)
        or (game and (game.has_begun or game.practice))
        # It is offered at the end of a match, which tells of one that has since been deleted.
        or saves.preferences.quick_play_offered
        or any(map(saves.store.keys_under, _KEYS_OF_A_HISTORY))
    )


def is_newcomer(saves: Saves) -> bool:
    """Whether tips are being given, or will be in a first match."""
    return not _has_history(saves) if saves.store.text(_KEY) is None else open_note(saves) is not None


def begin_or_end(saves: Saves) -> bool:
    """As the current match comes to the table. True if it is one of a newcomer's first."""
    if not is_newcomer(saves):
        return False
    if len(saves.match_keys()) > MATCHES_WITH_TIPS or saves.store.keys_under(_CLEARED):
        end_tips(saves)
        return False
    if saves.store.text(_KEY) is None:
        _save(saves, TipsNote())
    return True


def end_tips(saves: Saves) -> None:
    if note := open_note(saves):
        _save(saves, note._replace(has_ended=True))


def claim(saves: Saves, name: str) -> bool:
    """Notes a tip as shown. False if it may not be."""
    note = open_note(saves)
    if note is None or name in note.shown:
        return False
    _save(saves, note._replace(shown=(*note.shown, name)))
    return True
