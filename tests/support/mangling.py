"""Seeded damage to JSON, as hypothesis strategies."""

import copy
import json

from hypothesis import strategies as st

_JUNK = st.sampled_from(
    [None, True, -1, 0, 2, 1.5, 10**30, "", "7o", "x" * 99, "\ud800", [], [[]], {}, {"a": 1}]
)


def _places(value):
    keys = value if isinstance(value, dict) else range(min(len(value), 3)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from _places(value[key])


@st.composite
def mangled(draw, original):
    """The JSON text with one value replaced or removed, one character changed, or its end cut off."""
    kind = draw(st.sampled_from(["replace", "replace", "remove", "character", "cut"]))
    if kind in ("replace", "remove"):
        data = copy.deepcopy(original)
        places = list(_places(data))
        parent, key = places[draw(st.integers(0, len(places) - 1))]
        if kind == "remove":
            del parent[key]
        else:
            parent[key] = draw(_JUNK)
        return json.dumps(data)
    text = json.dumps(original)
    at = draw(st.integers(0, len(text) - 1))
    return text[:at] if kind == "cut" else text[:at] + draw(st.sampled_from('0o9"+,{] \\')) + text[at + 1 :]
