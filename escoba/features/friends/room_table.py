"""The table of a room: a match's, with friends' presence and reactions, and with no Undo or aids."""

from escoba._language import _
from escoba.app.match.table import MatchTable, review_button
from escoba.app.match.table_screen import Parts
from escoba.app.result.view import sharing
from escoba.app.screen import Context
from escoba.features.friends.dialogs import RoomDialog, say_button
from escoba.features.friends.find.parts import clock_buttons, clock_prompt, clock_warning
from escoba.features.friends.links import RoomLinks
from escoba.features.friends.open_room import OpenRoom
from escoba.features.friends.room_match import RoomMatch
from escoba.features.friends.room_result import leave_button, room_result
from escoba.features.friends.room_troubles import departure_text
from escoba.features.friends.waits import awaited_friends, is_away, own_trouble, waiting_text
from escoba.game.game import plays_in
from escoba.game.phrasing import listed
from escoba.online.room.presence import REACTIONS
from escoba.ui.actions import on
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node, h
from escoba.ui.table.names import Presence
from escoba.ui.table.play_area import turn_buttons
from escoba.ui.table.scene import Scene
from escoba.ui.table.seats import Phrase
from escoba.ui.table.selection import Prompt
from escoba.ui.table.table import Table
from escoba.ui.widgets import button, main_button


def _is_waiting(opened: OpenRoom, table: Table) -> bool:
    """For something other than this device's own computers."""
    is_still = table.scene.phase == "waiting" and table.due() is None
    return is_still and bool(awaited_friends(opened) or table.scene.position.to_play == opened.room.seat)


def _sending_label(opened: OpenRoom) -> str:
    """Whoever wins the cut may have to send a link before having had a turn."""
    progress = opened.room.progress
    return _("Send your turn") if progress and plays_in(progress.game.match) else _("Send the link")


def _prompt(links: RoomLinks, opened: OpenRoom, table: Table) -> Prompt | None:
    room, seat = opened.room, table.scene.position.to_play
    if not _is_waiting(opened, table) or seat is None:
        warning = clock_warning(opened)
        return table.scene.prompt._replace(detail=warning, tone="refused") if warning else None
    name = room.players.name(seat)
    if prompt := clock_prompt(opened):
        return prompt
    if room.departed:
        return Prompt(departure_text(room), "" if opened.stranger else _("The match cannot go on."))
    if opened.carrier.is_by_link:
        if (outcome := links.outcome) in ("shared", "copied"):
            done = (
                _("Copied. Paste it into a message.")
                if outcome == "copied"
                else _("Open the link that comes back.")
            )
            return Prompt(_("{name}'s turn").format(name=name), done)
        return Prompt(_sending_label(opened), _("{name} is next.").format(name=name), "ready")
    if awaited_friends(opened) != [seat]:
        is_computer = room.players.seats[seat].level is not None
        return Prompt(
            _("{name}'s turn").format(name=name) if is_computer else _("Dealing…"), waiting_text(opened)
        )
    detail = "" if opened.connection.is_presence_withheld else _("Connected")
    if is_away(opened, seat):
        detail = _("Not connected.") if opened.stranger else _("Not connected. The match will wait.")
    return Prompt(_("{name}'s turn").format(name=name), own_trouble(opened) or detail)


def _wait_between_rounds(opened: OpenRoom, table: Table) -> str:
    """Its label, if there is one."""
    source = opened.source
    if source is None or table.scene.phase != "round-over":
        return ""
    return _("Checking…") if source.game.is_finished else _("Shuffling…") if source.wants_next_round else ""


def _controls(links: RoomLinks, opened: OpenRoom, table: Table) -> Parts:
    buttons: Parts
    wait = _wait_between_rounds(opened, table)
    is_waiting = bool(wait) or _is_waiting(opened, table)
    if is_waiting and (claims := clock_buttons(opened)):
        buttons = claims
    elif opened.room.departed and is_waiting:
        buttons = [leave_button(opened)]
    elif wait:
        buttons = [button(wait, on(opened.next_round), look="primary", disabled=True)]
    elif table.scene.phase == "round-over":
        buttons = [main_button(_("Next round"), on(opened.next_round))]
    elif opened.carrier.is_by_link and is_waiting:
        buttons = (
            button(_("Paste reply"), on(links.reply)),
            main_button(_sending_label(opened), links.send_link()),
        )
    else:
        buttons = turn_buttons(table)
    return [say_button(opened), *buttons]


def _phrases(opened: OpenRoom) -> list[Phrase]:
    """The latest comes last."""
    people, words = opened.room.people, opened.reactions
    return [Phrase(people[key], _(REACTIONS[word])) for key, word in words.items() if key in people]


def _bubbles(links: RoomLinks, opened: OpenRoom, table: Table) -> Node:
    room = opened.room
    # During a round a phrase is shown at its seat, and is here only to be read aloud.
    tag = "p" if table.scene.is_over else "span.unseen"
    said = [
        h(tag, h("b", room.players.name(seat)), ": ", text, key=f"{seat}{text}")
        for seat, text in _phrases(opened)
    ]
    keen = [room.players.name(seat) for seat in room.seats_that(ahead=1) if seat != room.seat]
    if table.scene.phase == "match-over":
        if keen and not room.departed:
            said.append(h("span.unseen", _("Ready for a rematch: {names}").format(names=listed(keen))))
    elif room.departed and not _is_waiting(opened, table):  # or else the prompt says it
        said.append(h("p", departure_text(room), key="departure"))
    elif _wait_between_rounds(opened, table) and (text := waiting_text(opened)):
        said.append(h("p", text, key="wait"))
    # During a round the prompt shows it, and it is here only to be read aloud.
    if warning := clock_warning(opened):
        said.append(h("p.hurry" if table.scene.is_over else tag, warning, key="hurry"))
    if table.scene.phase == "match-over" and links.outcome == "copied":
        said.append(h("p", _("Copied. Paste it into a message.")))
    return h("div.bubbles", *said, role="log")


class RoomTable(MatchTable):
    def __init__(self, context: Context, opened: OpenRoom) -> None:
        super().__init__(context)
        self.opened, self.links = opened, RoomLinks(opened)

    @property
    def source(self) -> RoomMatch:
        assert self.opened.source is not None
        return self.opened.source

    @property
    def table(self) -> Table | None:
        return self.opened.table

    @property
    def _laid(self) -> Table:
        assert self.opened.table is not None
        return self.opened.table

    @property
    def portraits(self) -> tuple[str, ...]:
        return self.opened.portraits

    @property
    def presence(self) -> Presence:
        opened = self.opened
        known = ((seat, opened.connection.is_there(key)) for key, seat in opened.room.friends.items())
        return tuple(
            (seat, there) for seat, there in known if there is not None and not opened.carrier.is_by_link
        )

    def prompt(self) -> Prompt | None:
        return _prompt(self.links, self.opened, self._laid)

    def phrase(self) -> Phrase | None:
        return next(reversed(_phrases(self.opened)), None)

    def scoreboard(self, scene: Scene) -> Parts:
        return *super().scoreboard(scene), _bubbles(self.links, self.opened, self._laid)

    def controls(self, scene: Scene) -> Parts:
        return _controls(self.links, self.opened, self._laid)

    def corner(self) -> Node:
        return icon_button(_("Room"), on(self.pause))

    def after_match(self) -> Parts:
        share = sharing(self)
        review = review_button(self.context, self.source.game, self.opened.history_key)
        return review, share and button(_("Share"), share)

    def pause(self) -> None:
        self.context.show(RoomDialog(self.context, self.links))

    def view(self) -> Node:
        if self._laid.scene.phase != "match-over":
            return super().view()
        return room_result(self, self.links, _bubbles(self.links, self.opened, self._laid))
