"""Three and four seats, and several people at one device."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.support.player import assert_result_is_the_engines
from escoba.cli.main import main
from escoba.engine.cards import cards_in
from escoba.engine.notation import format_card, format_cards
from escoba.ui.words import card_name
from tests.support.positions import cut


def test_a_four_player_match_against_master_its_review_and_its_proof(visitor, tmp_path, capsys):
    player = visitor().open("#new")
    page = player.page
    player.set_up(players=4, seat=["1:master", "2:master", "3:master"], target=11)
    shown = []
    while player.settle() != "match-over":
        player.reach("proof")
        shown.append(page.text_content(".fingerprint"))
        player.tap("close")
        player.tap("close")
        while player.settle() == "your-turn":
            player.assert_shows(player.saved_match())
            player.rush()
        assert_result_is_the_engines(player)
        if player.state == "round-over":
            player.tap("next-round")
    game = player.saved_game()
    expect(page.locator(".final h2")).to_contain_text(re.compile("(You and Jazmín|Rosa and Romero) win"))

    player.tap("review")
    player.choose("show-pane", "plays")
    page.locator(".rounds .choice button").last.tap()
    expect(page.locator(".account tr")).to_have_count(5)
    expect(page.locator(".rows .grade[data-grade]")).to_have_count(36)
    first, index = 3 - game.match.round.dealer, len(game.match.rounds) - 1  # the player's first play
    player.choose("show-play", 36 * index + first)
    start = game.match.rewound(index, first).round
    expect(page.locator(".other-hands .card, .hand .card")).to_have_count(12 - first)
    marked = 1 + game.match.round.moves[first].taken.bit_count()
    expect(page.locator(".position [data-mark]")).to_have_count(marked)
    player.choose("show-pane", "candidates")
    player.tap("play-on")
    assert (player.settle(), sorted(player.zone("hand"))) == (
        "your-turn",
        sorted(format_cards(start.hands[0])),
    )
    assert player.saved_game() == game

    # CPython must make every move that the browser's master made.
    player.go("#history")
    exported = player.download("export-match")
    (tmp_path / "match.json").write_bytes(exported)
    assert main(["replay", str(tmp_path / "match.json")]) == 0
    assert capsys.readouterr().out.count(f"master: {9 * len(shown)} moves verified from its view\n") == 3
    assert [entry["fingerprint"] for entry in json.loads(exported)["fair_play"]] == shown
    expect(page.locator(".statistics tbody")).to_contain_text("Rosa")


def test_a_cover_keeps_each_persons_cards_out_of_the_page_until_they_ask(visitor):
    player = visitor().open("#new")
    player.seat(1, "person", "<i>Pu c</i>")
    player.set_up(players=3)
    for turn in range(5):
        cover = player.page.locator("[data-action=uncover]")
        expect(cover).to_be_visible()
        match = player.saved_match()
        expect(cover).to_contain_text(("I am Player 1", "I am <i>Pu c</i>")[match.to_play])
        if turn == 3:
            player.reload()
        hidden = {code for hand in match.round.hands for code in format_cards(hand)}
        assert not hidden & set(re.findall(r"\b\d+[oceb]\b", player.page.inner_html("#app")))
        cover.tap()
        assert sorted(player.zone("hand")) == sorted(format_cards(match.round.hands[match.to_play]))
        player.play()
    expect(player.page.locator("#app i")).to_have_count(0)


def test_nothing_in_the_page_names_a_card_of_a_hand_that_has_been_covered(visitor):
    player = visitor().open("#new")
    player.set_up(seat=["1:person"])

    def named():
        held = [card for hand in player.saved_match().round.hands for card in cards_in(hand)]
        html = "".join(player.page.inner_html(part) for part in ("#app", "#air", "#speech", "#dialog"))
        return [card for card in held if card_name(card) in html or f'-{format_card(card)}"' in html]

    for leave in (
        player.play,
        lambda: player.tap("cover"),
        lambda: player.tap("undo"),
        lambda: player.go("new"),
    ):
        player.tap("uncover")
        expect(player.page.locator("#speech")).to_contain_text("Your hand:")
        assert len(named()) == 3
        leave()
        player.page.wait_for_selector("[data-action=uncover], .setup")
        assert named() == []
        expect(player.page.locator("#speech")).not_to_contain_text("Your hand:")


def test_a_name_field_takes_twelve_whole_characters(visitor):
    player = visitor().open("#new")
    player.choose("chair", 0)
    field = player.page.locator("[data-input=name]")
    field.fill("María José 🇪🇸🇦🇷")
    expect(field).to_have_value("María José 🇪🇸")
    field.press_sequentially("xy")
    expect(field).to_have_value("María José 🇪🇸")


def test_the_cover_lifts_by_keyboard(visitor):
    player = visitor(touch=False).open("#new")
    player.set_up(seat=["1:person"])
    for key in ("Enter", "Space"):
        expect(player.page.locator("[data-action=uncover]")).to_be_visible()
        player.page.keyboard.press("ArrowDown")
        player.page.locator("[data-action=uncover]").focus()
        player.page.keyboard.press(key)
        assert player.state == "your-turn"
        player.reload()


@pytest.mark.parametrize("name", ["setenta-three", "setenta-four"])
def test_more_seats_fit_a_small_phone_either_way_up(visitor, name):
    player = visitor().open("#new")
    player.switch_on_aids("unseen", "suggest")
    player.tap("menu")
    names = ["Maximiliano W", "Wenceslao MM", "Guillermina W", "Mª Magdalena"]
    data = cut(name, 2, 20)
    player.sit_at(data | {"names": names[: data["players"]]}).settle()
    for width, height in ((320, 568), (360, 640), (568, 320), (844, 390)):
        player.page.set_viewport_size({"width": width, "height": height})
        strays = player.page.eval_on_selector_all(
            "main button, .seat, .neighbour",
            """all => all.filter((part) => {
              const box = part.getBoundingClientRect();
              const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
              const isOutside = box.x < 0 || box.y < 0 || box.right > innerWidth || box.bottom > innerHeight;
              const isHidden = !part.contains(top) && !(part.matches(".seat") && top.matches(".open-score"));
              return isOutside || isHidden || part.scrollWidth > part.clientWidth + 1;
            }).map((part) => part.textContent)""",
        )
        assert (width, strays) == (width, [])
        player.tap("score")
        assert (
            player.page.eval_on_selector(".dialog-body", "body => body.scrollWidth - body.clientWidth") == 0
        )
        player.tap("close")
