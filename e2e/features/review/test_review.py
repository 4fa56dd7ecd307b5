"""The review, the aids and the deck's proof."""

import json
from hashlib import sha256

from playwright.sync_api import expect

from e2e.support.player import go_offline
from escoba.engine.cards import cards_in
from escoba.engine.notation import format_card, format_deck
from escoba.game.coach.weighing import weigh
from escoba.slices import finish
from escoba.storage.saves import Saves
from escoba.ui.coach.reasons import why_suggested
from tests.support.devices import MemoryStorage
from tests.support.mistakes import bad_match
from tests.support.positions import cut


def test_a_mistake_found_from_the_history_becomes_a_study(visitor):
    player = visitor().open("").sit_at(cut("classic-two", 3, 4))
    page = player.page
    player.open_history()
    player.tap("match-sheet")
    page.get_by_role("button", name="Match review").tap()
    player.reload().choose("show-pane", "plays")
    page.get_by_role("button", name="Round 2").tap()
    expect(page.locator(".account tfoot td")).to_have_text("+2.0")
    own_faults = page.locator(".rows li:nth-child(odd) .grade", has_text="\N{MINUS SIGN}")
    assert page.locator(".chart .loss").count() == own_faults.count() > 0
    player.choose("show-play", 38)
    player.choose("show-pane", "candidates")
    expect(page.locator(".basis")).to_contain_text("An estimate")
    player.choose("show-pane", "plays")
    page.get_by_role("button", name="Go over the last hand").tap()
    expect(page.locator(".verdict")).to_contain_text("It lost 3 points")
    expect(page.locator(".basis")).to_contain_text("This is exact")
    player.tap("keep-study")
    player.tap("go")
    expect(page.locator(".target")).to_contain_text("win the round by 2")
    player.solve(cut("classic-two", 2, 30))


def test_a_match_is_judged_as_it_is_played_and_its_habit_is_drilled_offline(visitor, host):
    # An imported match would count as practice, so this one is among the saves from the start.
    game, saves = bad_match()[0], Saves(storage := MemoryStorage())
    saves.matches.open(saves.matches.add(game.rewound(len(game.match.rounds) - 1, 33)).key)
    script = (
        f"location.host && !localStorage.length && Object.assign(localStorage, {json.dumps(storage.items)})"
    )
    player = visitor(worker=True, script=script).open("")
    page = player.page
    player.wait_until_installed()
    go_offline(player, host)
    player.go("play")
    while player.settle() == "your-turn":
        player.play()
    page.wait_for_function("() => Object.keys(localStorage).some((key) => key.includes(':skill:'))")
    player.tap("review")
    expect(page.locator(".headline h1")).to_contain_text("You played like")
    expect(page.locator(".costliest li")).to_have_count(3)
    page.locator(".costliest-habit .button").tap()
    assert player.settle() == "your-turn"
    player.play()
    expect(page.locator(".ranking")).to_be_visible()
    page.go_back()
    expect(page.locator(".headline")).to_be_visible()


def test_the_aids_show_the_unseen_cards_and_suggest_the_masters_play(visitor):
    player = visitor().open("#new")
    player.set_up(aid=["unseen", "suggest"])
    player.settle()
    game = player.saved_game()
    player.tap("score")
    expect(player.page.locator(".unseen-cards .small-card")).to_have_count(
        game.match.view(0).unseen.bit_count()
    )
    player.tap("close")
    expect(player.page.locator(".standing")).not_to_contain_text("Practice")
    player.tap("hint")
    move, view = finish(game.think()), game.match.view(0)
    expect(player.page.locator(".prompt")).to_contain_text(
        why_suggested(view, finish(weigh(view, move)), move)
    )
    assert player.selection() == sorted(map(format_card, [move.card, *cards_in(move.taken)]))
    expect(player.page.locator(".caption")).to_contain_text("Practice")


def test_the_deck_and_salt_appear_only_after_the_round_and_the_match_seed_never(visitor):
    player = visitor().open("").sit_at(cut("classic-two", 1, 35))
    page, game = player.page, player.saved_game()
    player.reach("proof")
    expect(page.locator(".fingerprint")).to_be_hidden()
    player.unfold_details()
    promised = page.inner_text(".fingerprint")
    expect(page.locator(".salted-deck, dialog .small-card")).to_have_count(0)
    player.tap("fair-play")
    expect(page.locator("dialog")).to_contain_text("What it does not prove")
    for _ in range(3):
        player.tap("close")
    player.take_turns(1)
    player.reach("proof")
    player.unfold_details()
    revealed = page.inner_text(".salted-deck")
    assert sha256(revealed.encode()).hexdigest() == promised
    assert revealed.endswith(format_deck(game.match.round.deck))
    assert game.seed not in page.content()
