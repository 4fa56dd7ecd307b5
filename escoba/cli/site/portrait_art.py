"""Turns the drawings of web/art/portraits into one style sheet, with a picture for each face and mood."""

from xml.etree import ElementTree

from escoba.cli.site.picture_rules import picture_rule
from escoba.cli.site.toolchain import WEB

_FOLDER = WEB / "art/portraits"
# How each mood holds the head, which shows at sizes where an eyebrow is lost.
_POSES = {
    "calm": "",
    "pleased": "rotate(-5 50 72)",
    "rueful": "translate(0 1.5) rotate(6 50 72)",
    "surprised": "translate(0 -2)",
}
_MEDALLION = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100" fill="none"'
    ' stroke="#2b1d16" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round">'
    '<clipPath id="disc"><circle cx="50" cy="50" r="49"/></clipPath><g clip-path="url(#disc)">{}</g>'
    '<circle cx="50" cy="50" r="48.3" stroke-width="3.4"/>'
    '<circle cx="50" cy="50" r="48.3" stroke="#f4bb2a" stroke-width="2"/></svg>'
)


def _markup(part: ElementTree.Element, mood: str) -> str:
    attributes = dict(part.attrib)
    classes = attributes.pop("class", mood).split()
    if "head" not in classes and mood not in classes:
        return ""
    if "head" in classes and _POSES[mood]:
        attributes["transform"] = _POSES[mood]
    tag = part.tag.rpartition("}")[2]
    opening = tag + "".join(f' {name}="{value}"' for name, value in attributes.items())
    inside = "".join(_markup(child, mood) for child in part)
    return f"<{opening}>{inside}</{tag}>" if inside else f"<{opening}/>"


def pictures(name: str) -> dict[str, str]:
    """A whole SVG picture for calm, and for each other mood that the drawing mentions."""
    drawing = ElementTree.parse(_FOLDER / f"{name}.svg").getroot()
    mentioned = {"calm", *(word for part in drawing.iter() for word in part.get("class", "").split())}
    if unknown := mentioned - {"head", *_POSES}:
        raise ValueError(f"{name}.svg has the class {min(unknown)!r}, which is neither a mood nor 'head'")
    return {
        mood: _MEDALLION.format("".join(_markup(part, mood) for part in drawing))
        for mood in _POSES
        if mood in mentioned
    }


def _rule(name: str, mood: str, picture: str) -> str:
    # The calm picture also serves any mood that has none of its own.
    selector = f'.portrait[data-portrait="{name}"]' + ("" if mood == "calm" else f'[data-mood="{mood}"]')
    return picture_rule(selector, picture)


def portrait_styles() -> str:
    names = sorted(path.stem for path in _FOLDER.glob("*.svg"))
    return "".join(_rule(name, mood, picture) for name in names for mood, picture in pictures(name).items())
