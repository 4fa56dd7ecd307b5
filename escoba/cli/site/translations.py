"""Turns a language's gettext files into the table that the page loads."""

from collections.abc import Iterator
from pathlib import Path

from babel.messages.pofile import read_po

from escoba._language import CONTEXT_END, PLURAL, catalogue_codes
from escoba.cli.site.toolchain import PACKAGE, STUDIES, WEB


def gettext_files(code: str) -> list[Path]:
    """Each lies beside the texts that it translates."""
    return sorted({path for folder in (PACKAGE, WEB, STUDIES) for path in folder.rglob(f"{code}.po")})


def entries(path: Path) -> Iterator[tuple[str, str]]:
    """Each translation in a file, after the key that the page looks it up by."""
    with path.open("rb") as file:
        messages = read_po(file, abort_invalid=True)
    for message in messages:
        if not (message.id and message.string):
            continue
        if isinstance(message.id, str):
            yield (message.context + CONTEXT_END if message.context else "") + message.id, str(message.string)
        else:
            yield from zip((message.id[0], PLURAL + message.id[1]), message.string, strict=True)


def own_catalogue(code: str) -> dict[str, str]:
    """Sorted, since an installed copy finds the files in another order and must build the same site."""
    return dict(sorted((key, text) for path in gettext_files(code) for key, text in entries(path) if text))


def catalogue(code: str) -> dict[str, str]:
    """With the texts that a regional language takes from its base."""
    return {key: text for part in catalogue_codes(code) for key, text in own_catalogue(part).items()}
