"""The cut, as the table shows it."""

import pytest

from escoba.engine.notation import format_card, format_move
from escoba.engine.rules import CLASSIC
from escoba.game.players import against
from escoba.online.same_deals import deals_code
from escoba.ui.table.cut import cut_prompt
from escoba.ui.table.speech import spoken
from escoba.ui.words import card_name
from tests.support.histories import played
from tests.support.nostr_world import Phone, World
from tests.support.positions import dealt
from tests.support.screens import on_show
from tests.support.tabs import Tab


def named_cards(tab):
    nodes = list(tab.session.draw().page)
    for node in nodes:
        nodes += node.children
    drawn = (node.attributes for node in nodes if "data-holder" in node.attributes)
    return [(card["data-card"], card["data-holder"], card.get("data-mark") == "shown") for card in drawn]


def led_by(seat):
    tab = Tab.dealing("person", "easy")
    while tab.match.to_play != seat or tab.scene.moments:
        tab.reach("new-deal")
    return tab


@pytest.mark.parametrize(
    "names", [("You", "Paco"), ("You", "Paco", "Jazmín"), ("You", "Paco", "Jazmín", "Romero")]
)
def test_each_seat_has_its_card_and_the_dealers_stands_out_until_the_time_is_up(names):
    tab = Tab.dealing("person", *["easy"] * len(names[1:]))
    position = tab.match.round
    assert named_cards(tab) == [
        (format_card(position.opening[seat]), name, seat == position.dealer)
        for seat, name in enumerate(names)
    ]
    assert "deal" in tab.scene.prompt.headline and tab.scene.prompt.headline in on_show(tab)
    tab.advance()
    assert (named_cards(tab), tab.match.round.moves) == ([], ())


def test_a_tie_says_which_suit_decided():
    def words(table):
        return cut_prompt(dealt("2c 3c 5c", "5o 1b 2b", table=table).view(0), against("easy", 2))[:2]

    assert words("4b 9e 10o 10b") == ("Paco deals", "The highest card in the cut deals.")
    assert words("9b 9c 9o 10b") == ("Paco deals", "A tie in the cut: Cups beat Batons.")


def test_whoever_leads_can_play_at_once():
    tab = led_by(0)
    move = tab.match.round.legal_moves()[0]
    assert (tab.state, tab.scene.shows_cut) == ("your-turn", True)
    tab.play(format_move(move))
    assert (tab.match.round.moves, named_cards(tab)) == ((move,), [])


@pytest.mark.parametrize("action", ["card", "end-cut"])
def test_a_tap_ends_it_while_the_computer_waits(action):
    tab = led_by(1)
    cut_ms = tab.wait_ms
    tab.session.act(action, named_cards(tab)[0][0])
    assert (named_cards(tab), tab.scene.selection.cards) == ([], ())
    assert 0 < tab.wait_ms < cut_ms


def test_the_computer_leads_as_soon_as_the_time_is_up():
    tab = led_by(1)
    tab.advance()
    assert (tab.wait_ms, tab.match.round.moves) == (0, ())
    tab.advance()
    assert len(tab.match.round.moves) == 1


def test_it_follows_the_pace():
    tab = led_by(0)
    normal = tab.wait_ms
    assert tab.change_setting("pace", "slow").close_dialogs().wait_ms > normal


def test_a_screen_reader_hears_it_once_and_before_the_turn():
    tab = led_by(0)
    cut, (own, theirs) = tab.scene, map(card_name, tab.match.round.opening[:2])
    lines = spoken(None, cut)
    assert lines[0] == f"The cut: You, {own}; Paco, {theirs}."
    assert lines[1:3] == [cut.prompt.detail, "Paco dealt. You lead."]
    assert lines[-1].startswith("Your turn. On the table")
    tab.advance()
    assert spoken(cut, tab.scene) == []


def test_only_a_match_that_has_just_been_cut_shows_it():
    assert Tab().scene.shows_cut
    tab = led_by(0)
    assert not Tab(tab.storage).scene.shows_cut
    assert not Tab.at(tab.match).scene.shows_cut
    assert not Tab(route="tutorial").scene.shows_cut
    assert not Tab.in_study(1).scene.shows_cut
    tab.take_turns(1)
    assert not tab.navigate("play").scene.shows_cut
    assert not tab.reach("restart").press("confirm-restart").scene.shows_cut
    for seed in range(4):
        link = deals_code(played(seed, CLASSIC, against("easy", 2))).link("")
        assert not Tab(route=link.partition("#")[2]).press("play-deals").scene.shows_cut


def test_a_room_shows_it_to_everyone(monkeypatch):
    monkeypatch.setattr(Phone, "wait", lambda _phone: None)  # or the world would sit through it
    ana, luis = World(1, host_leads=False).table("Ana", "Luis")
    assert named_cards(ana) == named_cards(luis)
    assert [name for _card, name, _deals in named_cards(ana)] == ["Ana", "Luis"]
