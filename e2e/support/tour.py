"""A visit to every screen and dialog, for the checks that must hold on all of them."""

import json
from datetime import date

from playwright.sync_api import expect

from escoba.engine.cards import DECK_SIZE
from escoba.engine.match import Match
from escoba.engine.notation import parse_cards
from escoba.engine.record import format_record
from escoba.engine.rules import CLASSIC, RULE_SETS
from escoba.game.ladder.championship import WON
from escoba.online.rules_link import rules_code
from tests.support.climbing import honours_saved
from tests.support.daily_deals import message
from tests.support.devices import TODAY
from tests.support.paths import frozen
from tests.support.positions import cut, dealt, every_bonus, record
from tests.support.skills import career, storage_with
from tests.support.studies import UNLOCKED

UNLOCK = f"if (location.host && !localStorage.length) Object.assign(localStorage, {json.dumps(UNLOCKED)})"
_SAVE_AS_ANOTHER_TAB = (
    "(saves) => { Object.assign(localStorage, saves); dispatchEvent(new Event('storage')); }"
)
NAMES = ["Maximiliano W", "Wenceslao MM", "Guillermina W", "Mª Magdalena"]


# By players: the cards in order of play. The first seat clears the table every time.
_SWEEPING = {
    2: "5o 10o 5c 10c 5e 10e 5b 9o 6o 9c 6c 9e",
    3: "5o 1c 10o 4c 1e 10c 4e 1b 10e 4b 2c 10b 3c 2e 8o 5c 2b 9o",
}


def six_sweeps(players):
    opening, order = parse_cards(["1o", "2o", "3o", "4o"]), parse_cards(_SWEEPING[players].split())
    top = (*order[: 3 * players], *opening, *order[3 * players :])
    match = Match(CLASSIC, players, players - 1).deal((*top, *sorted(set(range(DECK_SIZE)) - set(top))))
    for card in order:
        match = match.play(next(move for move in match.round.legal_moves() if move.card == card))
    return format_record(match)


def _four_sides(plays):
    return format_record(every_bonus(plays)) | {"names": NAMES}


def _dialogs(player, *actions):
    for action in actions:
        player.tap(action)
        yield action
        player.tap("close")


def tables(player):
    """Yields a name at each kind of table. The player needs the UNLOCK script, or `other_screens`."""
    player.sit_at(cut("classic-two", 2, 8)).settle()
    yield "two players"
    player.tap("next-capture")
    yield "a selection"
    player.sit_at(cut("classic-two", 1, 36))
    yield "a round's result"
    player.go("tutorial")
    yield "the tutorial"
    player.go("study/20")
    yield "a study"
    player.go("").switch_on_aids("unseen", "suggest")
    for name in ("setenta-three", "setenta-four"):
        data = cut(name, 2, 20)
        player.sit_at(data | {"names": NAMES[: data["players"]]}).settle()
        yield name
    player.sit_at(record("setenta-three"))
    yield "a match's result"
    player.sit_at(_four_sides(28)).settle()
    yield "four sides"
    player.sit_at(_four_sides(36))
    yield "four sides' result, with bonuses"
    player.go("new").set_up(seat=["1:person"])
    expect(player.page.locator("[data-action=uncover]")).to_be_visible()
    yield "a covered hand"
    player.tap("uncover")
    yield "an uncovered hand"
    player.sit_at(six_sweeps(3)).settle()
    yield "six sweeps"


def _guide(player):
    player.page.tap("[data-opens=minute]")
    for heading in player.page.locator(".guide h3").all():
        expect(heading).to_be_visible()
        yield f"the guide: {heading.text_content()}"
        player.page.keyboard.press("ArrowRight")
    player.tap("close")
    expect(player.page.locator(".guide")).to_have_count(0)


def _tournament(player):
    player.go("tournament").page.fill("textarea", ", ".join([*NAMES, "María del Carmen"]))
    player.choose("system", "swiss")
    yield "a new tournament"
    player.tap("start")
    player.tap("next-result")
    for field, points in zip(player.page.locator("[data-input=points]").all(), ("15", "9"), strict=True):
        field.fill(points)
    player.tap("save-result")
    yield "a tournament's tables"
    player.choose("page", "standings")
    yield "a tournament's standings"
    player.tap("scorekeeper")
    player.tap("menu")


def _scorekeeper(player):
    player.go("scorekeeper").choose("sides", 4)
    for field, name in zip(player.page.locator("[data-input=name]").all(), NAMES, strict=True):
        field.fill(name)
    yield "the scorekeeper's players"
    player.tap("start")
    player.tap("score-round")
    for name in ("seven-of-coins", "coins", "sevens"):
        player.choose("won", f"{name}:1")
    player.choose("tie", "cards")
    yield "a tie"
    player.tap("tied")
    yield "a round being scored"
    player.tap("save-round")
    yield "the scoreboard"
    yield from _dialogs(player, "matches")
    player.tap("score-round")
    player.tap("setenta")
    yield "a card for the setenta"
    for code in ("7o", "7c", "6e", "8b", "none", "none", "none"):
        player.choose("best", code)
    yield "the setenta's answer"
    player.tap("close")
    player.tap("leave")
    player.tap("menu")


def _daily_deal(player):
    player.go("daily-deal")
    yield "the daily deal"
    player.page.evaluate("saves => void Object.assign(localStorage, saves)", frozen("daily-deal-1"))
    player.go(f"daily-deal/{TODAY}")
    yield "a daily deal's result and standings"
    player.tap("look")
    expect(player.page.locator(".ranking")).to_be_visible()
    yield "a daily deal's costly play"
    player.tap("close")
    yield from _dialogs(player, "remove-result", "add-results")
    player.tap("add-results")
    player.page.fill("textarea", message(day=date.today()))
    player.tap("add")
    yield "the question of whose result it is"
    player.tap("close")
    player.go("")


def _ladder(player):
    player.page.evaluate(_SAVE_AS_ANOTHER_TAB, honours_saved("33322210", [WON, WON], ["comeback"]))
    player.go("ladder")
    yield "the ladder"
    for page in ("pairs", "shelf", "champion"):
        player.go(f"ladder/{page}")
        yield f"the ladder: {page}"
    player.page.evaluate("localStorage.removeItem('escoba:honours')")


def _progress(player):
    player.go("progress")
    expect(player.page.locator(".nothing-yet")).to_be_visible()
    yield "progress, before any match"
    summaries = storage_with(career(40)).items
    player.page.evaluate(_SAVE_AS_ANOTHER_TAB, summaries)
    expect(player.page.locator(".luck-chart")).to_be_visible()
    player.page.locator(".other-habits summary").first.click()
    yield "progress"
    player.page.evaluate("(keys) => keys.forEach((key) => delete localStorage[key])", [*summaries])


def _puzzles(player):
    player.go("train")
    yield "train"
    player.go("puzzles/missed").settle()
    yield "the missed puzzles, with none left"
    player.go("puzzles/last-capture").settle()
    yield "a puzzle"
    yield from _dialogs(player, "count")
    player.play()
    expect(player.page.locator(".ranking")).to_be_visible()
    yield "a puzzle's answer"
    player.go("drill")
    yield "the drill, with nothing due"
    player.go("")


def _when_judged(player):
    player.page.wait_for_selector("main.board:not([data-judging])")


def boards(player):
    """Yields a name at each pane of the review and of the editor."""
    player.sit_at(cut("classic-two", 1, 36)).tap("review")
    _when_judged(player)
    yield "a round's plays"
    player.choose("show-pane", "summary")
    yield "a match's summary"
    player.choose("open-play", 31)
    _when_judged(player)
    yield "a reviewed play"
    player.tap("try-play")
    yield "a line being tried"
    player.go("analyse")
    yield "an empty editor"
    for code in ("7e", "10e", "2b", "8o", "1b", "9b", "3c", "4c", "10o", "10c"):
        player.choose("place-card", code)
    player.choose("aim", 2)
    yield "the editor's cards"
    player.choose("show-pane", "details")
    player.choose("give", "totals:True")
    player.choose("state", "deal:0")
    yield "the details of an impossible position"
    player.choose("state", "deal:-1")
    player.choose("show-pane", "candidates")
    _when_judged(player)
    yield "an analysis"


def _tutor(player):
    player.switch_on_aids("tutor")
    player.sit_at(format_record(dealt("8c 5c 1b", "6o 6c 6e", table="7o 10b 9e 10e"))).settle()
    player.play("1b")
    player.tap("confirm-show-better")
    yield "the tutor"
    player.tap("close")
    player.reach("aid")
    player.tap("close")


def other_screens(player):
    """Yields a name at everything else."""
    yield "the menu"
    yield from _guide(player)
    player.tap("welcome")
    yield "a newcomer's choices"
    player.tap("menu")
    player.page.evaluate(_SAVE_AS_ANOTHER_TAB, UNLOCKED)  # not sooner: only a newcomer is offered the guide
    player.tap("settings")
    yield "settings"
    player.page.eval_on_selector_all("details", "all => all.forEach((part) => (part.open = true))")
    yield "settings, unfolded"
    yield from _dialogs(player, "backups", "install")
    player.tap("close")
    yield from _scorekeeper(player)
    yield from _tournament(player)
    yield from _daily_deal(player)
    yield from _puzzles(player)
    player.tap("help")
    player.page.eval_on_selector_all("details", "all => all.forEach((part) => (part.open = true))")
    yield "help"
    yield from _dialogs(player, "fair-play")
    player.tap("close")
    yield from _ladder(player)
    yield from _progress(player)
    player.go("new").switch_on_aids("unseen")
    yield "a new match"
    player.choose("preset", "pairs")
    yield "a new match in pairs"
    yield from _dialogs(player, "chair")
    player.choose("chair", 0)
    yield "a person's chair"
    yield from _dialogs(player, "portraits")
    player.tap("close")
    player.choose("preset", "two")
    player.tap("house-rules")
    yield "the rule sets"
    yield from _dialogs(player, "adjust", "send-rules")
    player.tap("close")
    player.go(f"join/{rules_code(RULE_SETS['bonus']).text}")
    yield "a relative's rules"
    player.tap("menu")
    player.sit_at(cut("classic-two", 2, 8)).settle()
    player.tap("score")
    yield "score and cards"
    yield from _dialogs(player, "proof")
    player.tap("close")
    player.tap("pause")
    yield "pause"
    yield from _dialogs(player, "restart")
    player.open_history()
    yield "history"
    yield from _dialogs(player, "match-sheet")
    backup = frozen("backup-2")
    player.choose_file(json.dumps(backup | {"matches": [*backup["matches"], {}]}).encode())
    expect(player.page.locator("[data-action=use-files-settings]")).to_be_visible()
    yield "what a backup brought"
    player.go("").sit_at(_four_sides(36)).tap("score")
    yield "four sides' score and cards"
    player.tap("close")
    yield from boards(player)
    yield from _dialogs(player, "share", "play-on")
    yield from _tutor(player)
    player.go("studies")
    yield "the studies"
    player.go("practice").settle()
    yield "the themes"
    yield from _dialogs(player, "theme")
    player.go("study/1").play("5b+10o")
    assert player.settle() == "round-over"
    yield "a solved study"
    player.tap("compare")
    expect(player.page.locator(".choices")).to_be_visible()
    yield "a comparison"
    player.tap("close")
    player.go("")
    yield "the menu of someone who has played"
    player.go("ladder").page.evaluate("localStorage.removeItem('escoba:reminder')")
    expect(player.go("").notice("keep-progress")).to_be_visible()
    yield "the offer of a backup"
