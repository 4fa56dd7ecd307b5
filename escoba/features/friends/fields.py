"""The text fields of Play with friends: a name, and a link or code."""

from escoba._language import _, pgettext
from escoba.app.pickers.portrait_picker import PortraitDialog, keep_own_portrait, portrait_label
from escoba.app.pickers.table_picture import Chair
from escoba.app.screen import Context, date_now
from escoba.engine.errors import EscobaError
from escoba.features.friends import troubles
from escoba.features.friends.open_room import OpenRoom
from escoba.game.names import cut_name, tidy_name
from escoba.online import codes, position_link, rules_link, same_deals
from escoba.online.room.invitation import TURN, parse_invitation
from escoba.storage.schema import PROFILE, ROOMS
from escoba.ui.actions import Action, on, on_typing
from escoba.ui.nodes import Attribute, Node, h
from escoba.ui.widgets import button, text_field


class Field:
    def __init__(self, name: str, text: str = "") -> None:
        self.text, self._typing = text, on_typing(self.type)._replace(value=name)
        self._emptied = 0  # the page shows a new text only in a new element

    def type(self, text: str) -> None:
        self.text = text

    def empty(self) -> None:
        self.text, self._emptied = "", self._emptied + 1

    def _entry(self, enter: Action, **more: Attribute) -> Node:
        """The Enter key presses the button that has that action."""
        return text_field(
            self.text, self._typing, key=self._emptied, enterkeyhint="go", data_enter=enter.name, **more
        )

    def view(self, label: str, enter: Action, **more: Attribute) -> Node:
        return h("label.field", h("b", label), self._entry(enter, **more))

    def address_view(self, label: str, enter: Action) -> Node:
        return self.view(label, enter, autocapitalize="none", spellcheck="false")


class NameField(Field):
    def __init__(self, context: Context) -> None:
        super().__init__("name", context.saves[PROFILE].get().name)
        self._context, self._is_missing = context, not self.text

    def type(self, text: str) -> None:
        self.text = cut_name(text)

    def own_chair(self, enter: Action) -> Chair:
        """The name is typed where it will stand."""
        face, label = self._context.saves.preferences.portrait, _("Your name")
        entry = self._entry(
            enter,
            placeholder=label,
            aria_label=label,
            dir="auto",
            data_cut=True,
            data_first_by_key=self._is_missing,
        )
        return Chair(portrait_label(face), face, action=on(self.portraits), field=entry)

    def portraits(self) -> None:
        context = self._context
        own = context.saves.preferences.portrait
        context.show(PortraitDialog(context, own, lambda face: keep_own_portrait(context, face)))

    def keep(self) -> str:
        """Remembers the name and gives it, or else complains that there is none."""
        name = tidy_name(self.text)
        if name:
            self._context.saves[PROFILE].update(lambda profile: profile._replace(name=name))
        else:
            self._context.complaint = troubles.NO_NAME
        return name


class CodeEntry(Field):
    def __init__(self, context: Context, opened: OpenRoom | None = None) -> None:
        """A link of the room that is open is taken in without leaving it."""
        super().__init__("code")
        self._context, self._opened = context, opened

    def open_code(self) -> None:
        self._open(self.text)

    def paste_code(self) -> None:
        self._context.device.paste(lambda text: self._open(text or self.text))

    def entry_view(self, label: str) -> list[Node]:
        paste, open_code = button(_("Paste"), on(self.paste_code)), on(self.open_code)
        return [
            self.address_view(label, open_code),
            h("div.actions", paste, button(pgettext("a link", "Open"), open_code)),
        ]

    def _open(self, text: str) -> None:
        context, opened = self._context, self._opened
        try:
            code = codes.parse_code(text)
            if code.kind == same_deals.KIND:
                same_deals.parse_deals(code, date_now(context))
                context.go(codes.ROUTE + code.text)
                return
            if code.kind == rules_link.KIND:
                rules_link.parse_sent_rules(code)
                context.go(codes.ROUTE + code.text)
                return
            if code.kind == position_link.KIND:
                context.go(position_link.position_route(position_link.parse_position(code)))
                return
            invitation, parcels = parse_invitation(code)
        except EscobaError as error:
            context.complaint = troubles.of_error(context, error)
            return
        if opened and opened.room.invitation.id == invitation.id:
            opened.open_link(parcels)
            self.empty()
            if context.complaint in (None, troubles.OWN_INVITATION):
                context.close_dialogs()
        elif code.kind == TURN and not context.saves[ROOMS].find(invitation.id):
            context.close_dialogs()
            context.complaint = troubles.stray_turn(context, code.text)
        else:
            context.go(codes.ROUTE + code.text)
