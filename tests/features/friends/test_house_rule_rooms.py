"""Rooms and Same deals under the later rules, and the cut between releases."""

import json

import pytest

from escoba.engine.cut import cut_cards, winner_of_cut
from escoba.engine.rules import CLASSIC, RULE_SETS
from escoba.game.players import against
from escoba.online.codes import parse_code
from escoba.online.same_deals import deals_code, parse_deals
from escoba.storage.schema import ROOMS
from tests.support.histories import played
from tests.support.nostr_world import Phone, World
from tests.support.screens import on_show

FOUR_SIDES = RULE_SETS["bonus"]._replace(partners=False, target=3)


def room_format(phone):
    return json.loads(phone.storage.items[f"escoba:room:{phone.room.invitation.id}"])["format"]


def test_four_sides_finish_a_match_in_a_room():
    world = World()
    ana, luis = world.table("Ana", "easy", "Luis", "medium", rule_set=FOUR_SIDES)
    match = world.finish()
    assert (match.rules, len(match.totals), ana.game.players.members(0)) == (FOUR_SIDES, 4, [0])
    assert luis.saves.matches.quick_summary(luis.opened.history_key).players.sides == [2, 3, 0, 1]


@pytest.mark.parametrize("rules", [CLASSIC, RULE_SETS["italy"], FOUR_SIDES])
def test_links_and_rooms_have_the_newest_format_under_any_rules(rules):
    host = Phone(World(), "Ana")
    host.saves.change_options(host.saves.options._replace(rules=rules))
    assert ("#join/esc4" in host.make_room(players=4), room_format(host)) == (True, ROOMS.version)
    game = played(1, rules, against("easy", 4))
    sent = parse_deals(parse_code(deals_code(game).text), game.date)
    assert (sent.game.match, sent.rival.points) == (game.match.rewound(0, 0), game.match.points)


def test_a_rooms_rules_are_its_own_unless_they_are_made_the_usual_ones():
    host = Phone(World(), "Ana", route="friends/new").choose(rules="italy", players=4, partners="alone")
    host.type("type", "name", "Ana").press("make-room")
    assert host.room.invitation.rules == RULE_SETS["italy"]._replace(partners=False)
    assert host.saves.options.rules == CLASSIC
    host.navigate("friends/new").press("house-rules").press("rules", "brazil").press("make-usual")
    assert (host.saves.options.rules, host.offers("make-usual")) == (RULE_SETS["brazil"], False)


def test_playing_without_partners_does_not_follow_into_a_room_of_two():
    world = World()
    ana, _luis = world.table("Ana", "Luis", rule_set=CLASSIC._replace(partners=False))
    assert ana.match.rules == CLASSIC


def test_a_new_room_cuts_for_the_deal():
    dealers = set()
    for seed in range(6):
        ana, luis = World(seed, host_leads=False).table("Ana", "Luis")
        dealers.add(dealer := winner_of_cut(cut_cards(ana.match.round.deck, 2)))
        assert (ana.match.first_dealer, luis.reloaded().match.first_dealer) == (dealer, dealer)
    assert dealers == {0, 1}


@pytest.mark.parametrize("seed", range(6))
def test_by_link_either_may_lead(seed):
    world = World(seed, relays=0, host_leads=False)
    ana = Phone(world, "Ana")
    luis = Phone(world, "Luis").join(ana.make_room("link", target=1))
    sender, receiver = luis, ana
    for _link in range(45):
        receiver.follow(sender.opened.link).press_if_offered("deal-room")
        while receiver.room.progress and receiver.take_turn():
            pass
        sender, receiver = receiver, sender
    assert ana.match == luis.match
    assert ana.match.points


def test_a_host_who_has_had_no_turn_is_not_asked_to_send_one():
    labels = set()
    for seed in range(4):
        world = World(seed, relays=0, host_leads=False)
        ana = Phone(world, "Ana")
        ana.follow(Phone(world, "Luis").join(ana.make_room("link")).opened.link)
        has_played = bool(ana.take_turn())
        labels |= {(has_played, text) for text in on_show(ana) if text.startswith("Send ")}
    assert labels == {(True, "Send your turn"), (False, "Send the link")}
