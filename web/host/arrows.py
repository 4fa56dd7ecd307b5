"""Where an arrow key takes the focus, or what it scrolls."""

from typing import Any

from pyscript import document

_CHOOSING = "[data-zone], .other-hands, [data-pane=cards], [data-pane=details]"
_STEPS = {"ArrowLeft": "step-back", "ArrowRight": "step-on"}
_LEAST_STEP = 30  # in pixels, between one row's middle and the next
_SCROLL_STEP = 60
_SCROLLERS = ".dialog-body, .scroller, .studies, .pane"
_GROUPS = f"[data-zone], .controls, {_SCROLLERS}"
_NEXT_ZONE = {("hand", -1): "table", ("table", 1): "hand"}
ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


def step_action(key: str) -> str | None:
    """On the board, left and right step through the plays. Among cards to choose, they move the focus."""
    is_on_board = document.querySelector(".board") and not document.activeElement.closest(_CHOOSING)
    return _STEPS.get(key) if is_on_board else None


def _centre(element: Any) -> tuple[float, float, float]:
    box = element.getBoundingClientRect()
    return box.x + box.width / 2, box.y + box.height / 2, box.height


def _controls(area: Any) -> list[Any]:
    return [
        control
        for control in area.querySelectorAll("button:enabled, input, summary, a")
        if control.matches("summary") or not control.closest("details:not([open])")
    ]


def _in_next_row(active: Any, controls: list[Any], down: int, *, is_anywhere: bool = False) -> Any:
    """The nearest control of the next row above or below, or None."""
    x, y, height = _centre(active)
    ahead = [
        ((other_y - y) * down, abs(other_x - x), index)
        for index, (other_x, other_y, _) in enumerate(map(_centre, controls))
        if is_anywhere or (other_y - y) * down > min(height / 2, _LEAST_STEP)
    ]
    if not ahead:
        return None
    next_row = min(ahead)[0] + height / 3
    return controls[min((sideways, index) for gap, sideways, index in ahead if gap <= next_row)[1]]


def _above_or_below(area: Any, active: Any, down: int) -> Any:
    """Its own group comes first. The hand and the table lead to each other, however they are laid out."""
    group = active.closest(_GROUPS)
    if group and (target := _in_next_row(active, _controls(group), down)):
        return target
    if group and (zone := _NEXT_ZONE.get((group.getAttribute("data-zone") or "", down))):
        cards = list(area.querySelectorAll(f"[data-zone={zone}] button"))
        if target := _in_next_row(active, cards, down, is_anywhere=True):
            return target
    # On a desktop the buttons are beside the hand, and the lowest are the least wanted.
    if down > 0 and active.closest("[data-zone=hand]"):
        buttons = list(area.querySelectorAll(".controls button:enabled"))
        if target := _in_next_row(active, buttons, down, is_anywhere=True):
            return target
    return _in_next_row(active, _controls(area), down)


def move_focus(area: Any, key: str) -> bool:
    """Left and right follow reading order; up and down go to the nearest button of the next row.

    False if the focus is on none of the area's controls.
    """
    across, down = ARROWS[key]
    controls, active = _controls(area), document.activeElement
    if active not in controls:
        return False
    if across:
        controls[(controls.index(active) + across) % len(controls)].focus()
    elif target := _above_or_below(area, active, down):
        target.focus()
    return True


def scroll_text(area: Any, key: str) -> bool:
    """Scrolls a result, or the text on the way to the next control. True if it did."""
    down = ARROWS[key][1]
    for text in area.querySelectorAll(f"{_SCROLLERS}, .result, .result-part, .final") if down else ():
        if text.matches(_SCROLLERS) and not _reads_on(area, text, down):
            continue
        before = text.scrollTop
        text.scrollTop = before + _SCROLL_STEP * down
        if text.scrollTop != before:
            return True
    return False


def _reads_on(area: Any, text: Any, down: int) -> bool:
    """Whether the next control is still out of sight, so that moving to it would skip what lies between."""
    active = document.activeElement
    if active != text and active not in _controls(area):
        return False
    target = None if active == text else _above_or_below(area, active, down)
    if not target:
        return True
    if not text.contains(target):
        return bool(text.contains(active))
    inner, outer = target.getBoundingClientRect(), text.getBoundingClientRect()
    return bool((inner.bottom - outer.bottom if down > 0 else outer.top - inner.top) > _SCROLL_STEP)
