"""A person's name, measured and cut by the characters that a reader sees: a flag or a family is one."""

import re
from functools import lru_cache
from unicodedata import category, combining, normalize

from escoba._language import lazy
from escoba.engine.errors import MalformedError, quote

LONGEST_NAME = 12
# In code points, so that no name can swell a link or a save.
_LONGEST_CHARACTER = 12
_MOST_CODE_POINTS = 48
_MOST_READ = 200
_JOINER = "\N{ZERO WIDTH JOINER}"
# Python calls these printable, but they draw nothing: Hangul's fillers, and Braille's and music's blanks.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"
# Besides marks: the joiners, skin tones, the tags of a region's flag, and the parts of a Hangul syllable.
_ATTACHED = re.compile("[\u200c\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f\u1161-\u11ff]")
# Controls, marks that turn the text round, and halves of a character.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def parse_name(value: object) -> str:
    if not isinstance(value, str):
        raise MalformedError(lazy("a name must be text, not {value}", value=quote(value)))
    return _CONTROLS.sub(lambda found: " " * found[0].isspace(), value)


def _is_half_a_flag(character: str) -> bool:
    return sum("\U0001f1e6" <= letter <= "\U0001f1ff" for letter in character) == 1


def _is_joined(character: str, letter: str) -> bool:
    """As the second half of a flag, the next part of an emoji, or a consonant after a virama."""
    if _is_half_a_flag(letter):
        return len(character) == 1 and _is_half_a_flag(character)
    if category(letter) in ("So", "Sm"):
        return character[-1] == _JOINER
    return letter.isalpha() and combining(character[-1]) == 9


def _characters(text: str) -> list[str]:
    found = [" "]
    for letter in text[:_MOST_READ]:
        if letter.isspace() or letter in _BLANKS:
            found.append(" ")
        elif category(letter)[0] == "M" or _ATTACHED.match(letter):
            found[-1] += letter * (found[-1] != " ")
        elif letter.isprintable() and _is_joined(found[-1], letter):
            found[-1] += letter
        elif letter.isprintable():
            found.append(letter)
    # An earlier release may have stored a name that it had cut inside a flag.
    return [" " if _is_half_a_flag(character) else character for character in found]


def cut_name(text: str, most: int = LONGEST_NAME) -> str:
    """As far as it fits. It may end in a space, since more may be typed."""
    kept: list[str] = []
    for character in _characters(text):
        room = min(_LONGEST_CHARACTER, _MOST_CODE_POINTS - sum(map(len, kept)))
        if len(kept) == most or len(character) > room:
            break
        if character != " " or (kept and kept[-1] != " "):
            kept.append(character)
    return "".join(kept)


def is_full(name: str) -> bool:
    return cut_name(name + "a") == name


@lru_cache(64)
def _tidied(text: str) -> str:
    return cut_name(text).rstrip()


def tidy_name(text: str) -> str:
    """Empty if nothing in it can be seen."""
    return _tidied(text[:_MOST_READ])


def plain_name(name: str) -> str:
    """To compare it, whatever its capitals and accents."""
    return "".join(letter for letter in normalize("NFKD", name).casefold() if not combining(letter))


def numbered(name: str, number: int) -> str:
    """Such as "Ana 2", no longer than any other name."""
    return f"{cut_name(name, LONGEST_NAME - 2).rstrip()} {number}"
