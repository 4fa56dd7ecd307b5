"""Installing the game, and carrying progress from Safari into the installed app."""

from escoba._language import N_, _
from escoba.app.installation import Installation
from escoba.features.history.history import History
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button

_CLIPBOARD_OUTCOMES = {
    "copied": N_("Copied. Now open the installed app, and tap Bring your progress."),
    "failed": N_("The browser did not let the game copy it. Export a backup instead."),
    "empty": N_("There was nothing to paste. Copy your progress again, or import a backup."),
}


def _steps(*steps: str) -> Node:
    return h("ol", *(h("li", step) for step in steps))


def _how_to_install(installation: Installation) -> Node:
    if installation.can_prompt:
        return button(_("Install now"), "install-now", look="primary")
    if installation.is_ios:
        return _steps(
            _("In Safari, tap Share: the square with an arrow. It may be in the menu."),
            _("Choose Add to Home Screen, then Add."),
        )
    return h("p", _("In your browser's menu, choose Install app or Add to Home Screen."))


def _in_the_browser(installation: Installation) -> list[Node]:
    parts = [
        h("p", _("It gets its own icon, fills the screen and works offline.")),
        _how_to_install(installation),
    ]
    if installation.can_prompt:
        return parts
    return [
        *parts,
        h("h3", _("Take your progress along")),
        h("p", _("On an iPhone or iPad the app starts empty. Copy your progress here, and paste it there.")),
        h(
            "div.actions",
            button(_("Copy my progress"), "copy-progress"),
            button(_("Export backup"), "export-backup"),
        ),
        h("small", _("The copy holds the hidden cards, so an unfinished match then counts as practice.")),
    ]


def _in_the_app() -> list[Node]:
    return [
        h(
            "p",
            _("Escoba is installed. If you played in Safari before, bring your matches and studies here."),
        ),
        _steps(
            _("In Safari, open Escoba, tap Install, then Copy my progress."), _("Come back, and paste it.")
        ),
        h(
            "div.actions",
            button(_("Paste my progress"), "paste-progress", look="primary"),
            button(_("Import a file"), "import"),
        ),
    ]


def _outcome(shelf: History, clipboard: str) -> Node:
    text, is_error = shelf.outcome, shelf.outcome_is_error
    if shelf.is_restoring:
        text, is_error = _("Checking your matches…"), False
    elif clipboard:
        text, is_error = _(_CLIPBOARD_OUTCOMES[clipboard]), clipboard != "copied"
    return h("div", h("p.outcome", text, data_error=is_error) if text else None, role="status")


def install_contents(installation: Installation, shelf: History, clipboard: str) -> list[Node]:
    """`clipboard` says how the last copy or paste went."""
    storage = (
        _("The browser has promised to keep your saves.")
        if installation.is_persistent
        else _("The browser has not promised to keep your saves, so export a backup now and then.")
    )
    parts = _in_the_app() if installation.is_installed else _in_the_browser(installation)
    return [*parts, _outcome(shelf, clipboard), h("small", storage)]
