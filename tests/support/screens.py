"""What a tab shows and reads out."""

_SPOKEN_ATTRIBUTES = ("aria-label", "placeholder", "title", "alt")


def _texts(node):
    yield from filter(None, [node.text, *map(node.attributes.get, _SPOKEN_ATTRIBUTES)])
    for child in node.children:
        yield from _texts(child)


def on_show(tab):
    """Every text of the screen, its dialog and its notice."""
    drawing = tab.session.draw()
    return {text for node in (*drawing.page, *drawing.dialog) for text in _texts(node)}


def ways_on(notice):
    """Each of its buttons, as its label and its action's name."""
    return tuple((label, action.name) for label, action in notice.offers)
