"""Escoba, the Spanish card game of fifteens.

Every module in this package is private and may change. Programs use the `escoba` command
and its engine protocol, which docs/interfaces.md describes.
"""

__all__: list[str] = []
