"""A style rule that carries its own picture."""

from urllib.parse import quote


def picture_rule(selector: str, svg: str) -> str:
    address = "data:image/svg+xml," + quote(svg.replace('"', "'"), safe=" '=/:<>")
    return f'{selector}{{background-image:url("{address}")}}\n'
