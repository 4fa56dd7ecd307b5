"""How two copies of a value meet. The result is the same in any order, and if they meet again."""

from time import time_ns
from typing import Any


def united(one: Any, other: Any) -> Any:
    """For facts. Field by field, sets are joined, dicts are joined key by key, and else the greater stays."""
    return type(one)(*map(_joined, one, other)) if isinstance(one, tuple) else _joined(one, other)


def _joined(one: Any, other: Any) -> Any:
    if isinstance(one, dict):
        return type(one)({**one, **other, **{key: max(one[key], other[key]) for key in one.keys() & other}})
    return one | other if isinstance(one, frozenset) else max(one, other)


def stamped(before: Any, after: Any) -> Any:
    """A record that has `changed_at` notes there when each of its fields last changed."""
    times = dict(before.changed_at)
    for field in after._fields:
        if field != "changed_at" and getattr(before, field) != getattr(after, field):
            times[field] = max(time_ns() // 1000, times.get(field, 0) + 1)  # even if the clock has gone back
    return after._replace(changed_at=times)


def latest(one: Any, other: Any) -> Any:
    """For choices. Each field is as it was last changed."""

    def choice(field: str) -> object:
        def recency(copy: Any) -> tuple[int, bool, str]:
            value = getattr(copy, field)
            return copy.changed_at.get(field, 0), value != copy._field_defaults[field], repr(value)

        return getattr(max(one, other, key=recency), field)

    return one._make(map(choice, one._fields))._replace(changed_at=_joined(one.changed_at, other.changed_at))
