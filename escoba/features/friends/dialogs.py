"""The dialogs of Play with friends."""

from escoba._language import _
from escoba.app.dialogs.pause import ways_out
from escoba.app.screen import Context, Dialog, Question, TableDialog
from escoba.engine.errors import EscobaError
from escoba.features.friends import troubles
from escoba.features.friends.alerts import notifications
from escoba.features.friends.fields import Field
from escoba.features.friends.find.parts import mute_button
from escoba.features.friends.links import RoomLinks
from escoba.features.friends.open_room import OpenRoom
from escoba.features.friends.parts import complaint, dealing_text, folded_rules, relay_statuses, terms_text
from escoba.features.friends.seat_list import seat_list
from escoba.online.nostr.addresses import relay_name
from escoba.online.room.presence import REACTIONS
from escoba.online.shared.turn_links import can_use_links
from escoba.storage.schema import PROFILE
from escoba.ui.actions import on
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button


class RoomDialog(TableDialog):
    """In place of a pause, since a friend's device does not stop."""

    def __init__(self, context: Context, links: RoomLinks) -> None:
        super().__init__(context)
        self._links, self._opened = links, links.opened

    def resign(self) -> None:
        self.context.show(ResignQuestion(self.context, self._opened))

    def view(self) -> list[Node]:
        opened, room = self._opened, self._opened.room
        by_link = button(
            _("Play by link"), on(self._links.reply) if opened.carrier.is_by_link else on(opened.use_links)
        )
        clock = _("The clock keeps running while you are away: each play has two minutes.")
        is_apart = not opened.connection.connected & room.friends.keys()
        body = [
            h("p.paused", terms_text(room.invitation.players, room.invitation.rules)),
            seat_list(opened),
            h(
                "div.actions",
                button(_("Resign"), on(self.resign)) if room.stage == "playing" else None,
                by_link if can_use_links(room) and is_apart else None,
            ),
            folded_rules(room.invitation.players, room.invitation.rules),
            h("small", dealing_text(room)),
            h("small", clock if opened.stranger else _("The room waits for you in Play with friends.")),
            None if opened.carrier.is_by_link else notifications(self.context),
            relay_statuses(opened.connection.transport),
        ]
        return self.frame(_("Room"), body, *ways_out(self))


class ReactionsDialog(TableDialog):
    def __init__(self, context: Context, opened: OpenRoom) -> None:
        super().__init__(context)
        self._opened = opened

    def react(self, word: str) -> None:
        self.close()
        if not self._opened.connection.signal(word):
            self.context.complaint = troubles.NOT_SAID

    def view(self) -> list[Node]:
        words = (button(_(text), on(self.react, word)) for word, text in REACTIONS.items())
        return self.frame(_("Say"), [h("div.reactions", *words), mute_button(self._opened)])


class ResignQuestion(TableDialog, Question):
    def __init__(self, context: Context, opened: OpenRoom) -> None:
        super().__init__(context)
        self._opened = opened

    def view(self) -> list[Node]:
        text = _("It ends for everyone, and you lose.")
        return self.ask(_("Resign this match?"), text, _("Resign"), on(self.confirm_resign))

    def confirm_resign(self) -> None:
        self.context.close_dialogs()
        self._opened.participant.resign()
        self._opened.settle()


class RelaysDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._profile, self._address = context.saves[PROFILE], Field("relay")

    def add_relay(self) -> None:
        try:
            self._profile.update(lambda profile: profile.with_relay(self._address.text))
            self._address.empty()
        except EscobaError as error:
            self.context.complaint = troubles.of_error(self.context, error)

    def remove_relay(self, url: str) -> None:
        self._profile.update(lambda profile: profile.without_relay(url))

    def usual_relays(self) -> None:
        self._profile.update(lambda profile: profile._replace(relays=None))

    def view(self) -> list[Node]:
        profile = self._profile.get()
        rows = [self._row(url, relay_name(url)) for url in profile.in_use]
        usual = None if profile.relays is None else button(_("Use the usual ones"), on(self.usual_relays))
        body = [
            h("p", _("Your new rooms will use all of these at once. It is enough if one works.")),
            h("ul.places", *rows)
            if rows
            else h("p", _("There are none. Two people can still play by link.")),
            self._address.address_view(_("Another relay's address"), on(self.add_relay)),
            complaint(self.context),
            h("div.actions", button(_("Add"), on(self.add_relay)), usual),
        ]
        return self.frame(_("Relays"), body)

    def _row(self, url: str, name: str) -> Node:
        remove = button(
            _("Remove"), on(self.remove_relay, url), aria_label=_("Remove {name}").format(name=name)
        )
        return h("li", h("b", name), remove, key=url)


def _say(opened: OpenRoom) -> None:
    opened.context.show(ReactionsDialog(opened.context, opened))


def say_button(opened: OpenRoom) -> Node | None:
    return (
        None if opened.carrier.is_by_link or opened.room.departed else icon_button(_("Say"), on(_say, opened))
    )
