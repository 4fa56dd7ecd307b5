"""Keys and focus."""

from typing import Any

from pyscript import document

from host.browser import shell

_TABLE_KEYS = {" ": "play", "p": "play", "]": "next-capture", "u": "undo", "h": "hint", "c": "next-round"}
_LEAST_STEP = 30  # in pixels, between one row's middle and the next
ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


def is_browser_shortcut(event: Any) -> bool:
    # Spanish keyboards type ] with AltGr or Option, which arrive as Ctrl+Alt or Alt.
    if event.key == "]" and event.altKey:
        return False
    return bool(event.ctrlKey or event.metaKey or event.altKey)


def is_typing(event: Any) -> bool:
    """Whether a key belongs to a text field. Arrows leave it once the caret can go no further."""
    field = event.target
    if field.tagName != "INPUT" or event.key in ("ArrowUp", "ArrowDown"):
        return False
    edge = {"ArrowLeft": 0, "ArrowRight": len(field.value)}.get(event.key)
    return not field.selectionStart == field.selectionEnd == edge


def table_action(key: str, state: str) -> str | None:
    # Outside a round there is nothing to play, so Space presses the focused button as usual.
    if state == "menu" or (key == " " and state not in ("your-turn", "waiting")):
        return None
    return _TABLE_KEYS.get(key.lower())


def focus_first(area: Any, *, by_key: bool = True) -> None:
    """After a touch, focus moves only for a screen reader's sake, and so neither shows nor scrolls."""
    # On a phone, focus in a text field would raise the keyboard over what is there to read.
    for selector in (
        *["[data-first-by-key]"] * by_key,
        "[data-first]",
        "[data-zone=hand] button",
        ".prompt",
        "button:enabled",
    ):
        if target := area.querySelector(selector):
            shell.focus(target, by_key)
            return


def _centre(element: Any) -> tuple[float, float, float]:
    box = element.getBoundingClientRect()
    return box.x + box.width / 2, box.y + box.height / 2, box.height


def move_focus(area: Any, key: str) -> None:
    """Left and right follow reading order; up and down go to the nearest button of the next row."""
    across, down = ARROWS[key]
    controls = area.querySelectorAll("button:enabled, input, summary, a")
    buttons = [
        control
        for control in controls
        if control.matches("summary") or not control.closest("details:not([open])")
    ]
    active = document.activeElement
    if active not in buttons:
        focus_first(area)
    elif across:
        buttons[(buttons.index(active) + across) % len(buttons)].focus()
    else:
        x, y, height = _centre(active)
        ahead = [
            ((other_y - y) * down, abs(other_x - x), index)
            for index, (other_x, other_y, _) in enumerate(map(_centre, buttons))
            if (other_y - y) * down > min(height / 2, _LEAST_STEP)
        ]
        if ahead:
            next_row = min(ahead)[0] + height / 3
            buttons[min((sideways, index) for gap, sideways, index in ahead if gap <= next_row)[1]].focus()


def scroll_text(area: Any, key: str) -> bool:
    """Scrolls a result, or the text between a dialog's controls. True if it did."""
    down = ARROWS[key][1]
    for text in area.querySelectorAll(".dialog-body, .result, .result-part"):
        if text.matches(".dialog-body") and not _reads_on(text, down):
            continue
        before = text.scrollTop
        text.scrollTop = before + 60 * down
        if text.scrollTop != before:
            return True
    return False


def _reads_on(body: Any, down: int) -> bool:
    """Whether there is text to show before the focus moves: in a dialog of text, or a tall open section."""
    section = document.activeElement.closest("details[open]")
    if not section:
        return not body.querySelector("button, summary")
    inner, outer = section.getBoundingClientRect(), body.getBoundingClientRect()
    return bool(inner.bottom > outer.bottom if down > 0 else inner.top < outer.top)
