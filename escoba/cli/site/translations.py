"""Turns a language's gettext files into the one table that the page loads."""

from babel.messages.pofile import read_po

from escoba._language import CONTEXT_END
from escoba.cli.site.toolchain import WEB


def catalogue(code: str) -> dict[str, str]:
    table: dict[str, str] = {}
    for path in sorted((WEB / "locale" / code).glob("*.po")):
        with path.open("rb") as file:
            messages = read_po(file, abort_invalid=True)
        for message in messages:
            if not (message.id and message.string):
                continue
            prefix = message.context + CONTEXT_END if message.context else ""
            sources = [message.id] if isinstance(message.id, str) else message.id
            targets = [message.string] if isinstance(message.string, str) else message.string
            table |= {prefix + source: target for source, target in zip(sources, targets, strict=True)}
    return table
