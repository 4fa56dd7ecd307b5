"""The style sheet that gives each card's face and each pip its picture, by `data-art`.

A picture costs a card one element to lay out, where a <use> of the sprite costs a hundred or more.
"""

from xml.etree.ElementTree import Element, tostring

from escoba.cli.site.deck_art import parsed_sprite
from escoba.cli.site.picture_rules import picture_rule


def _flattened(part: Element, by_id: dict[str, Element]) -> list[Element]:
    """With each <use> replaced by what it stands for, and no group that can be spared.

    A browser keeps copies for every <use>: five times the elements to open, and to collect garbage among.
    """
    own = {name: value for name, value in part.items() if name not in ("id", "href")}
    children = [by_id[part.attrib["href"][1:]]] if part.tag == "use" else part
    inner = [one for child in children for one in _flattened(child, by_id)]
    tag = "g" if part.tag == "use" else part.tag
    if tag == "g" and not own:
        return inner
    if tag == "g" and len(inner) == 1 and "opacity" not in own:
        (only,) = inner
        if "transform" in own and "transform" in only.attrib:
            only.set("transform", f"{own['transform']} {only.get('transform')}")
        only.attrib = own | only.attrib
        return inner
    whole = Element(tag, own)
    whole.extend(inner)
    return [whole]


def deck_pictures() -> dict[str, str]:
    sprite = parsed_sprite()
    by_id = {part.attrib["id"]: part for part in sprite.iterfind(".//*[@id]")}
    pictures = {}
    for symbol in sprite.iter("symbol"):
        (picture,) = _flattened(symbol, by_id)
        width, height = picture.attrib["viewBox"].split()[2:]
        picture.tag = "svg"
        picture.attrib |= {"xmlns": "http://www.w3.org/2000/svg", "width": width, "height": height}
        pictures[symbol.attrib["id"]] = tostring(picture, encoding="unicode").replace(" />", "/>")
    return pictures


def deck_styles() -> str:
    return "".join(picture_rule(f'[data-art="{name}"]', picture) for name, picture in deck_pictures().items())
