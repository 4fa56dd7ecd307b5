"""Quick play, at the real table."""

import pytest

from escoba.engine.notation import format_card, format_move
from tests.support.nostr_world import World
from tests.support.positions import dealt
from tests.support.screens import nodes_in
from tests.support.tabs import Tab

# The 2 can capture nothing, the 4 only the 10 and the 1, and the 6 either the 9 or the 8 and the 1.
CHOICES = dealt("2c 4c 6c", "5o 1b 2b", table="10b 1c 9e 8e")


def quickened(tab):
    tab.saves.change_preferences(tab.saves.preferences._replace(quick_play=True))
    return tab


def at_choices():
    return quickened(Tab.at(CHOICES))


def plays(tab):
    return [format_move(move) for move in tab.match.round.moves]


def selected(tab):
    return [format_card(card) for card in tab.scene.selection.cards]


def run_to_turn(tab):
    while tab.state == "waiting" and tab.wait_ms is not None:
        tab.advance()
    return tab


def has_forced_last_card(tab):
    view = tab.scene.position
    return tab.state == "your-turn" and len(view.legal_moves()) == view.hand.bit_count() == 1


def to_last_card(tab, wanted=has_forced_last_card):
    """Find 15, and then Play card, work as ever."""
    while not wanted(run_to_turn(tab.press_if_offered("uncover"))):
        if tab.state == "your-turn":
            tab.press("card", format_card(tab.scene.position.legal_moves()[0].card))
            if tab.state == "your-turn":
                tab.press("next-capture").press("play")
        tab.press_if_offered("next-round")
    return tab


@pytest.mark.parametrize(
    ("taps", "play"),
    [
        ("2c", "2c"),
        ("4c", "4c+1c+10b"),
        ("6c+9e", "6c+9e"),
        ("6c+8e", "6c+1c+8e"),
        ("8e+6c", "6c+1c+8e"),
        ("6c+4c", "4c+1c+10b"),
        ("6c+10b+9e+10b", "6c+9e"),
    ],
)
def test_the_last_tap_that_is_needed_makes_the_play(taps, play):
    tab, (*first, last) = at_choices(), taps.split("+")
    for code in first:
        assert plays(tab.press("card", code)) == []
    assert plays(tab.press("card", last)) == [play]


@pytest.mark.parametrize(
    ("taps", "left"),
    [
        ("10b", "10b"),  # only the 4 can take it, but the player has not chosen the 4
        ("9e+2c", "2c 9e"),
        ("9e+4c", "4c 9e"),
        ("9e+2c+9e", "2c"),
        ("6c+6c", ""),
    ],
)
def test_doubt_or_a_contradiction_only_selects(taps, left):
    tab = at_choices()
    tab.pick(taps)
    assert (plays(tab), selected(tab)) == ([], left.split())


def test_confirming_is_the_default_and_the_setting_takes_effect_at_once():
    tab = Tab.at(CHOICES)
    assert plays(tab.press("card", "2c").press("card", "2c")) == []
    tab.change_setting("way", "quick")
    assert tab.scene.prompt.detail == "Tap a card to play it."
    assert plays(tab.press("card", "2c")) == ["2c"]


def test_next_capture_and_suggest_only_select():
    tab = at_choices().press("card", "6c").press("next-capture")
    assert selected(tab) == ["6c", "1c", "8e"]
    tab.press("card", "1c")
    assert (plays(tab), selected(tab)) == ([], ["6c", "8e"])
    tab.screen.hint()
    tab.wait()
    assert (plays(tab), bool(selected(tab))) == ([], True)


def test_another_card_does_not_inherit_the_capture_that_was_selected_for_the_player():
    tab = quickened(Tab.at(dealt("2c 6o 6c", "5o 1b 2b", table="10b 1c 9e 8e"))).press("next-capture")
    assert (plays(tab.press("card", "6c")), selected(tab)) == ([], ["6c"])


def test_a_tap_while_waiting_does_nothing_and_one_that_ends_a_show_only_selects():
    tab = quickened(Tab.at(dealt("2c 3c 4c", "5o 5b 5e", table="10b 10c 9e 9c")))
    tab.pick("2c+3c")
    assert plays(tab) == ["2c"]
    while not tab.scene.moments:
        tab.advance()
    tab.press("card", "3c")
    assert (len(plays(tab)), selected(tab)[0], tab.state) == (2, "3c", "your-turn")
    assert "again" in tab.scene.prompt.detail
    assert len(plays(tab.press("card", "3c"))) == 3


def test_taps_on_the_early_paint_only_select():
    tab = at_choices().press("pick", "4c").press("pick", "2c")
    assert (plays(tab), selected(tab)) == ([], ["2c"])


def test_a_last_card_with_no_choice_plays_itself_but_not_behind_a_dialog_or_after_an_undo():
    tab = to_last_card(quickened(Tab()))
    before = plays(tab)
    assert tab.scene.prompt.detail == "Your last card plays itself."
    assert tab.press("pause").wait_ms is None
    tab.press("close").advance()
    assert len(plays(tab)) == len(before) + 1
    tab.press("undo").wait()
    assert plays(tab) == before
    assert tab.press("next-capture").wait_ms is None


def test_a_last_card_with_a_choice_waits_and_a_table_card_then_decides():
    def has_choice(tab):
        view = tab.scene.position
        return tab.state == "your-turn" and view.hand.bit_count() == 1 and len(view.legal_moves()) == 2

    tab = to_last_card(quickened(Tab()), has_choice)
    first, second = tab.scene.position.legal_moves()
    assert tab.wait_ms is None
    tab.press("card", format_card((second.taken & ~first.taken).bit_length() - 1))
    assert tab.match.round.moves[-1] == second


def test_a_last_card_waits_for_a_player_who_asks_about_it():
    assert to_last_card(quickened(Tab())).press("next-capture").wait_ms is None


def test_two_tabs_play_a_last_card_once():
    tab = to_last_card(quickened(Tab()))
    other, before = Tab(tab.storage), plays(tab)
    assert other.wait_ms > tab.wait_ms
    tab.advance()
    other.advance()
    assert plays(other) == plays(tab)
    assert len(plays(tab)) == len(before) + 1


@pytest.mark.parametrize("seats", [("person", "person"), ("person", "easy", "person")])
def test_on_a_shared_phone_no_card_plays_itself(seats):
    tab = quickened(Tab.dealing(*seats))
    while tab.state != "round-over":
        tab.wait()
        if tab.offers("uncover"):
            assert (tab.press("uncover").state, tab.wait_ms) == ("your-turn", None)
            tab.play()


def test_the_other_cards_keep_their_places_in_the_hand():
    def places(tab):
        hand = next(node for node in nodes_in(tab.session.draw().page) if node.identity[2] == "hand")
        return [card.attributes.get("data-card") for card in hand.children]

    tab = at_choices().press("card", "2c")
    tab.wait()
    assert places(tab) == [None, "4c", "6c"]
    assert places(tab.press("undo")) == ["2c", "4c", "6c"]


def test_a_study_and_the_tutorial_keep_confirming():
    for tab in (quickened(Tab.in_study(1)), quickened(Tab(route="tutorial"))):
        tab.wait()
        before = tab.scene.position
        tab.pick(format_move(before.legal_moves()[0]))
        assert (tab.scene.position, tab.scene.selection.move) == (before, before.legal_moves()[0])


@pytest.mark.parametrize("by_link", [False, True])
def test_in_a_room_one_tap_plays_and_a_last_card_plays_itself_except_by_link(by_link, monkeypatch):
    world = World()
    ana, luis = world.table("Ana", "Luis")
    world.until(lambda: has_forced_last_card(ana), playing=True)
    before = ana.scene.position
    with monkeypatch.context() as patch:
        patch.setattr(type(ana.opened.carrier), "is_by_link", by_link)
        quickened(ana).wait()
        assert (ana.scene.position == before) == by_link
    if by_link:
        ana.press("card", format_card(before.legal_moves()[0].card))
    world.run()
    assert luis.match.round.moves == (*before.moves, *before.legal_moves())


def test_settings_silence_the_regulars_and_turn_quick_play_on():
    tab = Tab().reach("settings")
    tab.press("switch", "table_talk").press("way", "quick")
    preferences = Tab(tab.storage).saves.preferences
    assert (preferences.table_talk, preferences.quick_play) == (False, True)
