"""A link that passes a family's rules on, and the rules as rooms and challenges show them."""

import re

import pytest

from escoba.engine.rules import CLASSIC, RULE_SETS, options_of
from escoba.game.players import against
from escoba.online import codes
from escoba.online.rules_link import KIND, parse_sent_rules, rules_code
from escoba.online.same_deals import deals_code
from tests.support.histories import played, unstamped
from tests.support.nostr_world import Phone, World
from tests.support.paths import frozen
from tests.support.screens import on_show
from tests.support.tabs import Tab

OURS = RULE_SETS["brazil"]._replace(target=3, fourth="countback", partners=False)
OURS_IN_WORDS = {
    "3",
    "The most sevens, then sixes",
    "Nobody scores it",
    "The dealer sweeps 15 or 30",
    "All ten Coins",
    "Each for themselves",
}
CODE = rules_code(OURS).text


def pasted(text):
    return Tab(route="friends").type("type", "code", text).press("open-code")


def test_a_relative_is_asked_before_the_rules_become_theirs():
    sender = Tab(route="new").choose(
        players=4, partners="alone", rules="brazil", target=3, fourth="countback"
    )
    sender.press("house-rules").press("send-rules").press("send")
    route = sender.device.shared[-1].partition("#")[2]
    relative = Tab(route=route)
    assert {"Play by these rules?", *OURS_IN_WORDS} <= on_show(relative)
    assert Tab(relative.press("go", "").storage, "").saves.options.rules == CLASSIC
    relative.navigate(route).press("adopt")
    assert "These are your rules" in on_show(Tab(relative.storage, route))
    assert relative.press("new-deal").match.rules == OURS._replace(partners=True)


def test_the_match_under_way_and_the_other_settings_are_kept():
    tab = Tab.dealing("person", "easy", "easy", aid="unseen")
    tab.take_turns(2)
    game, options = tab.game, tab.saves.options
    assert "The match under way keeps its own rules." in on_show(tab.navigate(f"join/{CODE}"))
    again = Tab(tab.press("adopt").storage)
    assert (again.game, unstamped(again.saves.options)) == (game, unstamped(options)._replace(rules=OURS))


@pytest.mark.parametrize(
    "text", [CODE, CODE.upper(), f"Mira: https://a.test/#join%2F{CODE[:30]}\n> {CODE[30:]}. Besos"]
)
def test_a_pasted_link_opens(text):
    assert on_show(pasted(text)) >= OURS_IN_WORDS


@pytest.mark.parametrize(
    "text",
    [
        CODE[:-9],
        CODE[:20] + CODE[21:],
        *(
            codes.Code(KIND, fields).text
            for fields in [(), (b'"classic"', b""), (b"\xff",), (b"[]",), (b'"mars"',), (b'{"target":0}',)]
        ),
    ],
)
def test_a_damaged_link_says_so_and_changes_nothing(text):
    for tab in (pasted(text), Tab(route=f"join/{text}")):
        assert "cut off or damaged" in tab.notice.text
        assert (tab.route, tab.saves.options.rules) == ("friends", CLASSIC)


def test_frozen_links_open_whole():
    links = frozen("rules-link-2")
    assert {text: options_of(parse_sent_rules(codes.parse_code(text))) for text in links} == links


def test_a_room_shows_every_option_to_all_and_no_teams_among_four_sides():
    world = World()
    ana = Phone(world, "Ana")
    link = ana.make_room(players=4, partners="alone", rules="brazil", target=3, fourth="countback")
    for phone in (ana, Phone(world, "Luis").follow(link)):
        texts = on_show(phone)
        assert {
            "4 players, each for themselves, Brazilian Escova to 3, with changes",
            *OURS_IN_WORDS,
        } <= texts
        assert [text for text in texts if re.search("partner|team|pair", text)] == []


def test_a_challenge_shows_every_option():
    code = deals_code(played(1, OURS, against("easy", 4)))
    assert on_show(Tab(route=f"join/{code.text}")) >= OURS_IN_WORDS
