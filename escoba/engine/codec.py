"""Typed records to JSON and back. A record's annotations say what its fields may hold.

`Annotated[int, range(3)]` and `Annotated[str, ("day", "dusk")]` limit a value, `Annotated[Row, tuple]` writes
a record as a list, and `Annotated[T, parse]` or `Annotated[T, parse, write]` hands over to functions.
A record's `checked` method, if it has one, sees to whatever concerns several fields.
"""

from collections.abc import Callable
from datetime import date
from functools import cache
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from escoba._language import lazy
from escoba.engine.errors import SHAPE_ERRORS, MalformedError, as_damage, quote
from escoba.engine.fields import as_choice, as_integer, as_list, as_object, parse_day, required
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.notation import format_move, parse_move
from escoba.engine.record import format_record, parse_record
from escoba.engine.rules import Rules, format_rules, parse_rules


class Codec(NamedTuple):
    read: Callable[[Any], Any]
    write: Callable[[Any], Any] = lambda value: value


_KNOWN = {
    date: Codec(parse_day, str),
    Move: Codec(parse_move, format_move),
    Rules: Codec(parse_rules, format_rules),
    Match: Codec(parse_record, format_record),
    object: Codec(lambda data: data),
}
SpacedMoves = Annotated[
    tuple[Move, ...],
    lambda text: tuple(map(parse_move, text.split())),
    lambda moves: " ".join(map(format_move, moves)),
]
_PLAIN = {
    bool: lazy("{name} must be true or false, not {value}"),
    str: lazy("{name} must be text, not {value}"),
}


def decode(kind: Any, data: object, name: str = "") -> Any:
    """For what others write, to which they may add: a record's unknown keys are passed over."""
    try:
        if isinstance(data, dict):
            data = {key: value for key, value in data.items() if key in getattr(kind, "_fields", data)}
        return codec(kind, name).read(data)
    except SHAPE_ERRORS as error:
        raise as_damage(error) from None


@cache
def codec(kind: Any, name: str = "") -> Codec:
    """`name` is what an error calls the value."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _annotated(name, *parts)
    if origin is dict:
        read, write = codec(parts[1], name)
        return Codec(
            lambda data: {key: read(item) for key, item in as_object(data, name).items()},
            lambda value: {key: write(item) for key, item in value.items()},
        )
    if origin is tuple and ... not in parts:
        readers = [codec(part, name).read for part in parts]
        return Codec(
            lambda data: tuple(read(item) for read, item in zip(readers, as_list(data, name), strict=True))
        )
    if origin in (tuple, frozenset):
        (read, write), order = codec(parts[0], name), list if origin is tuple else sorted
        return Codec(
            lambda data: origin(map(read, as_list(data, name))), lambda value: order(map(write, value))
        )
    if type(None) in parts:
        read, write = codec(parts[0], name)
        return Codec(
            lambda data: None if data is None else read(data),
            lambda value: None if value is None else write(value),
        )
    if kind in _PLAIN:
        return Codec(lambda data: _plain(data, kind, name))
    return _annotated(name, int, range(2**53)) if kind is int else _KNOWN.get(kind) or _record(kind, name)


def _annotated(name: str, kind: Any, rule: Any, *writer: Any) -> Codec:
    if rule is tuple:
        read, write = codec(kind, name)
        return Codec(
            lambda data: read(dict(zip(kind._fields, as_list(data, name), strict=True))),
            lambda value: tuple(write(value).values()),
        )
    if isinstance(rule, range):
        return Codec(lambda data: as_integer(data, name, rule.start, rule.stop - 1))
    if isinstance(rule, tuple):
        spellings = {choice.lower(): choice for choice in rule}
        return Codec(lambda data: spellings[as_choice(data, name, spellings)])
    return Codec(rule, *writer)


def _plain(data: object, kind: type, name: str) -> object:
    if not isinstance(data, kind):
        raise MalformedError(lazy(_PLAIN[kind].text, name=name, value=quote(data)))
    return data


def _record(kind: Any, name: str) -> Codec:
    fields = {field: codec(hint, field) for field, hint in kind.__annotations__.items()}

    def read(data: object) -> object:
        saved = as_object(data, name)
        # Beside a key that means nothing, one that is absent has probably been garbled.
        optional = kind._field_defaults if saved.keys() <= fields.keys() else ()
        given = (field for field in fields if field in saved or field not in optional)
        record = kind(**{field: fields[field].read(required(saved, field)) for field in given})
        return record.checked() if hasattr(record, "checked") else record

    return Codec(
        read, lambda record: {field: one.write(getattr(record, field)) for field, one in fields.items()}
    )
