"""Who sits where, what they show and say, and the marks on the scoreboard."""

import pytest

from escoba.engine.cards import SEVEN_OF_COINS, holds
from escoba.game.players import against
from escoba.ui.fair_play import round_fingerprint
from escoba.ui.regulars.reactions import Reaction
from escoba.ui.table import seats
from escoba.ui.table.seats import Phrase, other_seats
from escoba.ui.table.standing import standing
from tests.support.positions import after, cut, dealt
from tests.support.screens import on_show
from tests.support.tabs import Tab

HANDS = ("1o 2o 3o", "1c 2c 3c", "1e 2e 3e", "1b 2b 3b")
FACES = ("a", "b", "c", "d")


def parts(node, name):
    found = [node] if node.attributes.get("class") == name else []
    return found + [part for child in node.children for part in parts(child, name)]


def seen_from(seat, players):
    return dealt(*HANDS[:players], table="10o 10c 10e 10b").view(seat)


@pytest.mark.parametrize(
    ("players", "viewer", "places"),
    [
        (2, 0, {"1": "opposite"}),
        (3, 0, {"1": "right", "2": "left"}),
        (4, 0, {"1": "right", "2": "opposite", "3": "left"}),
        (4, 3, {"0": "right", "1": "opposite", "2": "left"}),
    ],
)
def test_the_next_seat_is_on_the_right_and_a_partner_is_opposite(players, viewer, places):
    drawn = other_seats(seen_from(viewer, players), against("easy", players), FACES, None)
    by_seat = {seat.attributes["data-seat"]: seat for seat in parts(drawn, "neighbour")}
    assert {number: seat.attributes["data-at"] for number, seat in by_seat.items()} == places
    partners = [places[number] for number, seat in by_seat.items() if parts(seat, "partner")]
    assert partners == ["opposite"] * (players == 4)


def test_a_regular_can_be_silenced_but_keeps_the_mood_and_gives_way_to_a_friend(monkeypatch):
    monkeypatch.setattr(seats, "reactions", lambda _view, _players: {2: Reaction("pleased", "Mine!")})
    given = seen_from(0, 3), against("easy", 3), FACES, 1

    def said(drawn):
        return [(bubble.attributes["data-at"], bubble.children[0].text) for bubble in parts(drawn, "bubble")]

    assert said(other_seats(*given)) == [("left", "Mine!")]
    assert said(other_seats(*given, phrase=Phrase(1, "Hello!"))) == [("right", "Hello!")]
    silent = other_seats(*given, with_talk=False)
    assert said(silent) == []
    assert [face.attributes["data-mood"] for face in parts(silent, "portrait")] == ["pleased", "calm"]


def test_a_sweep_and_the_seven_of_coins_mark_the_takers_side():
    match = after(dealt("7o 2o 3o", "1c 2c 3c", table="1e 2e 4e 1b"), "7o+1e+2e+4e+1b")
    assert holds(match.view(0).piles[0], SEVEN_OF_COINS)
    sides = parts(standing(match.view(0), against("easy", 2)), "seat")
    assert [len(parts(side, "coin")) for side in sides] == [1, 0]
    assert [[badge.children[0].text for badge in parts(side, "sweep-count")] for side in sides] == [
        ["+1"],
        [],
    ]


def test_the_scoreboard_leads_to_the_rounds_fingerprint():
    tab = Tab.at(cut("classic-two", 2, 8))
    assert "Practice" in on_show(tab)
    assert round_fingerprint(tab.game, 1) in on_show(tab.press("score").press("proof"))
