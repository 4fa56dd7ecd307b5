"""A dialog that is open, and what it is about."""

from typing import NamedTuple


class Dialog(NamedTuple):
    name: str
    subject: str = ""
