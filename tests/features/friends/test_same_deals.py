import json

import pytest

from escoba.bots.levels import VERSIONS
from escoba.engine.notation import format_move
from escoba.online.codes import Code, parse_code
from escoba.online.same_deals import can_be_shared, deals_code, verdict
from tests.support.histories import as_written_today
from tests.support.paths import frozen
from tests.support.positions import record
from tests.support.screens import on_show
from tests.support.tabs import Tab


def link_of(tab):
    return deals_code(tab.saves.matches.current).link(tab.device.address)


def answered(link, name):
    """A friend who has played a challenge, later than its sender did, and has sent the result back."""
    friend = opening(link)
    for _ in range(1000 + len(name)):
        friend.device.now()
    friend = opening(link, friend.storage).press("play-deals").finish_match().press("same-deals")
    return friend.type("type", "name", name).press("send")


def opening(link, storage=None):
    return Tab(storage, link.partition("#")[2])


@pytest.mark.parametrize("seats", [("person", "medium"), ("easy", "medium", "person")])
def test_the_same_plays_meet_the_same_deals_and_replies(seats):
    ana = Tab.dealing(*seats, rules="setenta", target=6).finish_match()
    luis = opening(link_of(ana))
    luis.press("play-deals")
    assert (luis.route, luis.finish_match().match) == ("play", ana.match)
    game = Tab(luis.storage).saves.matches.current
    assert (game.practice, game.rival.points) == ((), ana.match.points)
    assert verdict(game, game.rival).startswith("A tie")


def test_both_see_the_comparison_and_nobody_is_dealt_the_cards_twice():
    ana = Tab.dealing("person", "easy", target=6, names={0: "Ana"}).finish_match()
    luis = opening(link_of(ana))
    luis.press("play-deals")
    luis.take_turns(1)
    again = opening(link_of(ana), luis.storage)
    assert "Resume" in on_show(again)
    while luis.state != "match-over":
        luis.press_if_offered("next-round")
        luis.wait()
        luis.play(format_move(luis.match.round.legal_moves()[-1]))
        luis.wait()
    hers, his = (tab.match.totals[0] - tab.match.totals[1] for tab in (ana, luis))
    assert hers != his
    luis.press("same-deals", luis.saves.matches.current_key)
    back = opening(link_of(luis), ana.storage)
    winner, loser, name = (back, luis, "Ana") if hers > his else (luis, back, "Your friend")
    assert f"You did better, by {abs(hers - his)} on the final margin." in on_show(winner)
    assert any(text.startswith(f"{name} did better") for text in on_show(loser))
    assert "Play these deals" not in on_show(back)


def test_only_a_finished_match_of_one_person_whose_deals_follow_from_its_seed_is_offered():
    unfinished, shared = (
        Tab.dealing("person", "easy"),
        Tab.dealing("person", "person", target=1).finish_match(),
    )
    imported = Tab.at(record("classic-two"))
    assert [can_be_shared(tab.saves.matches.current) for tab in (unfinished, shared, imported)] == [False] * 3


def test_a_changed_computer_is_mentioned_and_false_terms_are_refused(monkeypatch):
    link = link_of(Tab.dealing("person", "easy", target=1).finish_match())
    assert opening(link).screen.has_same_bots
    monkeypatch.setitem(VERSIONS, "easy", 2)
    assert not opening(link).screen.has_same_bots
    seed, terms = parse_code(link).fields
    for change in ({"levels": [None, None]}, {"points": []}, {"points": [[1]]}, {"players": 9}, {"name": 3}):
        false = Code("d", (seed, json.dumps(json.loads(terms) | change).encode()))
        assert "damaged" in opening(false.link("")).notice.text


def test_a_released_record_keeps_the_friends_result():
    released = frozen("record-1-same-deals")
    tab = Tab.at(released)
    assert (tab.saves.matches.current.rival, tab.exported()) == (
        ("Ana", ((3, 5),), False),
        as_written_today(released),
    )


def test_a_released_record_keeps_the_results_that_were_sent_back():
    released = frozen("record-1-replies")
    tab = Tab.at(released)
    assert (tab.saves.matches.current.replies, tab.exported()) == (
        (("Luis", ((4, 2),), True),),
        as_written_today(released),
    )


def test_ones_own_link_is_known_for_what_it_is_even_from_an_earlier_release():
    ana = Tab.dealing("person", "easy", target=1).finish_match()
    seed, terms = parse_code(link_of(ana)).fields
    undated = {key: value for key, value in json.loads(terms).items() if key != "played"}
    for link in (link_of(ana), Code("d", (seed, json.dumps(undated).encode())).link("")):
        again = opening(link, ana.storage)
        assert "This is your own link" in on_show(again)
        assert again.press("same-deals").offers("send")
        assert again.saves.matches.current.replies == ()


def test_a_challenge_ends_with_its_verdict_and_the_result_goes_back_with_a_name():
    ana = Tab.dealing("person", "easy", target=1).finish_match()
    luis = opening(link_of(ana)).press("play-deals").finish_match()
    assert {"A tie: you both ended with the same margin.", "Send your result back"} <= on_show(luis)
    luis.press("same-deals").press("send")
    assert (luis.device.shared, luis.session.complaint.text[:14]) == ([], "Type your name")
    luis.type("type", "name", "Luis").press("send")
    assert opening(luis.device.shared[-1]).screen.game.rival.name == "Luis"


def test_each_friends_result_is_kept_once_with_the_match_and_its_export():
    ana = Tab.dealing("person", "easy", target=1).finish_match()
    replies = [answered(link_of(ana), name).device.shared[-1] for name in ("Luis", "Eva")]
    for reply in (*replies, replies[0]):
        assert "You have both played these deals" in on_show(opening(reply, ana.storage))
    later = Tab(ana.storage)
    assert [reply.name for reply in Tab.at(later.exported()).saves.matches.current.replies] == ["Luis", "Eva"]
    assert "Compare results" in on_show(later.press("score"))
    assert {"Luis", "Eva"} <= on_show(later.press("same-deals"))
