"""Two people with no relay, and links as they really arrive."""

import textwrap

import pytest

from escoba.engine.errors import MalformedError
from escoba.online.codes import Code, parse_code
from escoba.online.shared.turn_links import is_link_due
from tests.support.devices import MemoryStorage
from tests.support.nostr_world import Phone, World
from tests.support.screens import on_show, ways_on
from tests.support.sealed_world import verdict


def pair(world, **terms):
    """After the invitation and its reply."""
    ana = Phone(world, "Ana")
    luis = Phone(world, "Luis").join(ana.make_room("link", **terms))
    ana.follow(luis.opened.link)
    return ana, luis


def pass_turn(sender, receiver):
    while sender.take_turn():
        pass
    assert is_link_due(sender.opened.participant)
    receiver.follow(link := sender.opened.link).wait()
    assert receiver.trouble == ""
    return link


def play_out(sender, receiver):
    links = []
    while not all(phone.state == "match-over" for phone in (sender, receiver)):
        links.append(pass_turn(sender, receiver))
        sender, receiver = receiver, sender
    return links


def test_a_match_and_its_rematch_are_played_by_link_with_nothing_contacted():
    world = World()
    ana, luis = pair(world, target=7)
    assert (luis.room.stage, ana.room.stage) == ("lobby", "playing")
    links = play_out(ana, luis)
    first = world.finish()
    assert len(first.rounds) > 1
    assert max(map(len, links)) < 2000  # the limit of some messengers
    assert sum(is_link_due(phone.opened.participant) for phone in (ana, luis)) == 1  # whoever played last
    ana.press("rematch")
    luis.follow(ana.opened.link).press("rematch")
    ana.follow(luis.opened.link)
    play_out(ana, luis)
    assert world.finish().rounds[0].deck != first.rounds[0].deck
    assert [len(phone.saves.matches.names()) for phone in (ana, luis)] == [2, 2]
    assert ana.sockets.contacted == luis.sockets.contacted == []


def test_the_invitation_holds_the_hosts_commitment_but_not_the_share():
    world = World()
    ana = Phone(world, "Ana")
    luis = Phone(world, "Luis").join(ana.make_room("link"))
    assert (luis.room.seats_that(), luis.room.seats_that(lambda pledge: pledge.share)) == ([0, 1], [1])


def test_a_resignation_goes_by_link():
    ana, luis = pair(World())
    pass_turn(ana, luis)
    luis.resign()
    ana.follow(luis.opened.link)
    assert (ana.state, ana.game.resigned, is_link_due(ana.opened.participant)) == (
        "match-over",
        1,
        False,
    )


@pytest.mark.parametrize("seats", [("Ana", "Luis"), ("Ana", "easy", "Luis", "medium")])
def test_when_no_relay_answers_a_match_goes_on_by_link_and_returns_to_the_relays(seats):
    world = World(shares_deck=True)
    ana, luis = world.table(*seats, target=21)
    world.play(4)
    for relay in world.relays.values():
        relay.stop()
    world.run()
    ana.press(ways_on(ana.notice)[0][1])
    for _ in range(3):
        pass_turn(ana, luis)
        pass_turn(luis, ana)
    assert (ana.notice, luis.notice, luis.opened.carrier.is_by_link) == (None, None, True)
    for relay in world.relays.values():
        relay.is_up = True
    world.run(40)
    assert not ana.opened.carrier.is_by_link
    world.play(24)


@pytest.mark.parametrize("first", ["host", "guest"])
def test_a_room_whose_relays_never_answer_is_begun_by_link(first):
    world = World(shares_deck=True)
    for relay in world.relays.values():
        relay.stop()
    ana = Phone(world, "Ana")
    luis = Phone(world, "Luis").join(ana.make_room())
    world.run()
    sender, receiver = (ana, luis) if first == "host" else (luis, ana)
    sender.press(ways_on(sender.notice)[0][1])
    for _ in range(6):
        pass_turn(sender, receiver)
        sender, receiver = receiver, sender
    assert min(len(ana.moves), len(luis.moves)) >= 2


def test_a_link_that_is_old_ones_own_forged_or_for_another_browser_is_explained():
    world = World()
    ana, luis = pair(world)
    link = pass_turn(ana, luis)
    before = luis.moves
    assert luis.follow(link).trouble.startswith("You have already opened that link")
    assert ana.follow(link).notice.text.startswith("That is your own link")
    *head, parcel = parse_code(link).fields
    luis.paste(Code("t", (*head, parcel[:-1] + bytes([parcel[-1] ^ 1]))).text)
    assert (luis.trouble[:22], luis.moves) == ("That link was not made", before)
    safari = Phone(world, "Luis").follow(link)
    assert "not in this browser" in safari.trouble
    safari.press(ways_on(safari.notice)[0][1])
    assert (safari.device.shared, safari.trouble[:7]) == ([parse_code(link).text], "Copied.")


def test_a_turn_that_is_taken_back_and_sent_again_loses_the_match_on_both_devices():
    world = World()
    ana, luis = pair(world)
    twin = Phone(world, "Ana", MemoryStorage(ana.storage.items), ana.route)
    for phone, choice in ((ana, 0), (twin, -1)):
        phone.opened.participant.play(phone.match.round.legal_moves()[choice])
        phone.opened.settle()
        luis.follow(phone.opened.link)
    ana.follow(luis.opened.link)
    assert verdict(luis) == verdict(ana) == (0, "plays")


def test_every_cut_and_every_slip_in_a_link_is_noticed():
    link = Phone(World(), "Ana").make_room().rstrip("a")  # which stands for zeros, so nothing is lost with it
    start = link.index("#join/") + len("#join/")
    cuts = [link[:end] for end in range(start, len(link) - 1)]
    slips = [
        link[:at] + ("c" if link[at] == "x" else "x") + link[at + 1 :] for at in range(start, len(link) - 1)
    ]
    for text in (*cuts, *slips):
        with pytest.raises(MalformedError, match="cut off or damaged"):
            parse_code(text)
    luis = Phone(World(), "Luis").follow(link[:-20])
    assert (luis.route, luis.trouble[:28]) == ("friends", "That link or code is cut off")


@pytest.mark.parametrize(
    "arrival",
    [
        lambda link: link.rpartition("/")[2],
        lambda link: f"[18:02] Ana: ¿jugamos? {link} te espero",
        lambda link: f"\ufeff<{link.upper()}>.\r\n",
        lambda link: "\n> ".join(textwrap.wrap(link, 60)),
        lambda link: f"{link[:70]}\u200b{link[70:90]}%20{link[90:]}?utm_source=chat",
    ],
)
def test_a_link_is_found_in_a_message_as_it_is_really_pasted(arrival):
    world = World()
    ana, luis = Phone(world, "Ana"), Phone(world, "Luis")
    luis.paste(arrival(ana.make_room(players=3, target=31, ties="none")))
    assert luis.screen.invitation == ana.room.invitation


def test_a_link_from_a_newer_version_asks_for_an_update_and_other_text_is_named():
    luis = Phone(World(), "Luis").follow("#join/esc5rabcdef")
    assert "Update" in on_show(luis)
    assert "newer version" in luis.trouble
    luis.paste("hello")
    assert (luis.trouble[:23], ways_on(luis.notice)) == ("There is no Escoba code", ())


@pytest.mark.parametrize(
    "arrival",
    [
        lambda link: f"Francesc 25 dic: {link.rpartition('/')[2]}",
        lambda link: f"Francesc 1 dic: {link}",
        lambda link: f"{link[:60]}… {link}",
        lambda link: f"{link[:60]} {link.rpartition('/')[2]}",
        lambda link: link.replace("#join/", "%23join%2F"),
    ],
)
def test_every_candidate_in_a_message_is_tried(arrival):
    link = Phone(World(), "Ana").make_room()
    assert parse_code(arrival(link)) == parse_code(link)


def test_a_name_and_a_date_are_not_taken_for_a_code():
    cut = Phone(World(), "Ana").make_room()[:-9]
    for text, told in (("Francesc 25 dic: hola", "no Escoba code"), (f"Francesc 25 dic: {cut}", "cut off")):
        with pytest.raises(MalformedError, match=told):
            parse_code(text)


@pytest.mark.parametrize("slash", ["%2F", "%2f"])
def test_an_address_with_an_escaped_slash_opens(slash):
    world = World()
    ana = Phone(world, "Ana")
    luis = Phone(world, "Luis", route=ana.make_room().partition("#")[2].replace("/", slash))
    assert luis.screen.invitation == ana.room.invitation
