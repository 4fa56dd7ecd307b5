"""The table of a room: a match's, with friends' presence and reactions, and with no Undo or aids."""

from escoba._language import _
from escoba.app.match.table import match_parts, review_button, score
from escoba.app.screen import Context, link
from escoba.features.friends.dialogs import RoomDialog, say_button
from escoba.features.friends.find.parts import another_button, clock_buttons, clock_prompt, clock_warning
from escoba.features.friends.leaving import leave
from escoba.features.friends.links import RoomLinks
from escoba.features.friends.open_room import OpenRoom
from escoba.features.friends.room_match import RoomMatch
from escoba.features.friends.room_result import room_result
from escoba.features.friends.room_troubles import departure_text
from escoba.features.friends.waits import awaited_friends, is_away, own_trouble, waiting_text
from escoba.game.game import Game, plays_in
from escoba.game.phrasing import listed
from escoba.online.room.presence import REACTIONS
from escoba.online.shared.turn_links import is_link_due
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.table.play_area import toolbar, turn_buttons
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


def _link_buttons(links: RoomLinks, label: str) -> list[Node]:
    return [button(_("Paste reply"), on(links.reply)), main_button(label, links.send_link())]


def _leave_button(opened: OpenRoom) -> Node:
    if opened.stranger:
        return another_button(opened, "primary")
    return main_button(_("Leave the room"), on(leave, opened.context, opened.room.invitation.id, opened))


def _ending_buttons(links: RoomLinks, opened: OpenRoom, game: Game) -> list[Node]:
    is_due = opened.carrier.is_by_link and is_link_due(opened.participant)
    review = review_button(opened.context, game, opened.history_key)
    if opened.room.departed:
        return [review, _leave_button(opened)]
    sending = _link_buttons(links, _("Send the link")) if is_due else []
    another = [another_button(opened)] if opened.stranger else []
    if opened.room.has_asked_for_rematch:
        return [review, *(sending or another or [button(_("Menu"), link(opened.context, ""))])]
    label = _("Accept rematch") if opened.room.seats_that(ahead=1) else _("Rematch")
    rematch = button(label, on(opened.rematch), look="" if sending else "primary", data_first=not sending)
    return [review, rematch, *sending[1:], *another]


def _pause(context: Context, links: RoomLinks, source: RoomMatch) -> None:
    context.show(RoomDialog(context, links, source))


def _wait_between_rounds(opened: OpenRoom, table: Table) -> str:
    """Its label, if there is one."""
    source = opened.source
    if source is None or table.scene.phase != "round-over":
        return ""
    return _("Checking…") if source.game.is_finished else _("Shuffling…") if source.wants_next_round else ""


def _controls(links: RoomLinks, opened: OpenRoom, table: Table) -> Node:
    wait = _wait_between_rounds(opened, table)
    is_waiting = bool(wait) or _is_waiting(opened, table)
    if is_waiting and (claims := clock_buttons(opened)):
        buttons = claims
    elif opened.room.departed and is_waiting:
        buttons = [_leave_button(opened)]
    elif wait:
        buttons = [button(wait, on(opened.next_round), look="primary", disabled=True)]
    elif table.scene.phase == "round-over":
        buttons = [main_button(_("Next round"), on(opened.next_round))]
    elif opened.carrier.is_by_link and is_waiting:
        buttons = _link_buttons(links, _sending_label(opened))
    else:
        buttons = turn_buttons(table, is_quick=opened.context.saves.preferences.quick_play)
    return h(
        "div.controls",
        say_button(opened),
        *buttons,
        data_crowded=len(buttons) > 2 or opened.carrier.is_by_link,
    )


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


def room_table(links: RoomLinks, opened: OpenRoom, source: RoomMatch, table: Table) -> Node:
    context = opened.context
    known = ((seat, opened.connection.is_there(key)) for key, seat in opened.room.friends.items())
    presence = tuple(
        (seat, there) for seat, there in known if there is not None and not opened.carrier.is_by_link
    )
    if table.scene.phase == "match-over":
        ways_on, pause = _ending_buttons(links, opened, source.game), on(_pause, context, links, source)
        return room_result(opened, source, presence, ways_on, _bubbles(links, opened, table), pause)
    prompt = _prompt(links, opened, table)
    return h(
        "main.game",
        *match_parts(
            context,
            source,
            table,
            presence,
            prompt,
            opened.portraits,
            phrase=next(reversed(_phrases(opened)), None),
        ),
        _bubbles(links, opened, table),
        _controls(links, opened, table),
        toolbar(
            (_("Room"), on(_pause, context, links, source)),
            (_("Score & cards"), on(score, context, source)),
            (_("Help"), link(context, "help")),
        ),
        data_players=table.scene.view.players,
    )
