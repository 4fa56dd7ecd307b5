"""What a control does. `on` binds a method to its arguments, so that mypy checks both at the button."""

from collections.abc import Callable
from typing import Concatenate, NamedTuple, ParamSpec

_Given = ParamSpec("_Given")


class Action(NamedTuple):
    """The page knows it by `name` and `value` alone, as `data-action` and `data-value`."""

    name: str
    value: str
    method: Callable[..., None]
    arguments: tuple[object, ...]

    def run(self, *typed: str) -> None:
        self.method(*typed, *self.arguments)


class UndeclaredActionError(LookupError):
    """An action that nothing on show offers."""


def _action(method: Callable[..., None], arguments: tuple[object, ...]) -> Action:
    value = ":".join([str(argument) for argument in arguments if isinstance(argument, str | int)])
    return Action(method.__name__.strip("_").replace("_", "-"), value, method, arguments)


def on(method: Callable[_Given, None], *arguments: _Given.args, **named: _Given.kwargs) -> Action:
    """`on(room.fill, 2, "easy")` is named `fill`. Its texts and numbers make its value, `2:easy`."""
    assert not named, "An action's arguments go by position"
    return _action(method, arguments)


def on_typing(
    method: Callable[Concatenate[str, _Given], None], *arguments: _Given.args, **named: _Given.kwargs
) -> Action:
    """For a text field. The method is given the text first."""
    assert not named, "An action's arguments go by position"
    return _action(method, arguments)
