"""Safari 16.4 is the oldest that can run the game, and knows some properties only with its prefix."""

import re
from pathlib import Path

import escoba

PREFIXED = (
    "user-select|text-size-adjust|backdrop-filter|hyphens|box-decoration-break|initial-letter|line-clamp"
)


def test_every_rule_that_needs_safaris_prefix_has_it():
    needs = [
        (path.name, declaration, f"-webkit-{declaration}" in rule)
        for path in Path(escoba.__file__).parent.rglob("*.css")
        for rule in re.findall(r"\{[^{}]*\}", path.read_text("utf-8"))
        for declaration in re.findall(rf"(?<!-)(?:{PREFIXED}):[^;]+", rule)
    ]
    assert needs
    assert [need for need in needs if not need[-1]] == []
