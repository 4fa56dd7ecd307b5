"""Plays through the screens in Spanish, looking for any word that no translation has."""

import json
import re

import pytest
from hypothesis import given

from escoba._language import LANGUAGES
from escoba.app.training.themes import THEMES
from escoba.cli.site.translations import catalogue
from escoba.engine.notation import format_card
from escoba.engine.rules import BONUSES, OPTION_VALUES, RULE_SETS, Rules
from escoba.features.tutorial.lessons import LESSONS
from escoba.ui.table.speech import spoken
from tests.support.devices import MemoryStorage
from tests.support.histories import contents
from tests.support.mangling import mangled
from tests.support.paths import frozen
from tests.support.positions import record
from tests.support.screens import on_show
from tests.support.studies import COURSE
from tests.support.tabs import Tab

OPTION_WORDS = f"{Rules._fields} {list(RULE_SETS)} {OPTION_VALUES} {BONUSES}".replace("{", "")


class SpanishTab(Tab):
    def __init__(self, storage=None, route="play"):
        super().__init__(storage, route, language="es")


def words_in(text):
    without_codes = re.sub(r"\{.*?\}|https:\S+|\b[0-9a-f]{4,}\b", "", text)
    return set(re.findall(r"[^\W\d_]{2,}", without_codes.lower()))


VOCABULARY = words_in(
    " ".join([*catalogue("es").values(), *LANGUAGES.values()])
    + " Ana Nico Lola Paco Amparo Inés Curro Samir Rosa Laurel Olivo Jazmín Romero"
)


def not_spanish(texts, allowed=""):
    """The texts with a word that no translation has."""
    known = VOCABULARY | words_in(allowed)
    return sorted(text for text in texts if words_in(text) - known)


def seen_while_waiting(tab):
    seen = on_show(tab)
    while tab.wait_ms is not None:
        before = tab.scene
        if tab.advance():
            seen |= on_show(tab) | set(spoken(before, tab.scene) if tab.scene else ())
    return seen


def seen_after(tab, *actions):
    """Each action is a name, or a name, a space and a value."""
    seen = seen_while_waiting(tab)
    for action in actions:
        tab.reach(*action.split(" ", 1))
        seen |= seen_while_waiting(tab)
    return seen


def seen_in_a_match(tab):
    seen = seen_after(tab, "pause", "settings", "aid unseen", "close", "proof", "close", "close")
    while tab.state != "match-over":
        for action in ("next-round", "uncover", "play", "next-capture", "score", "close", "unseen", "close"):
            seen |= seen_after(tab, action) if tab.offers(action) else set()
        if tab.state == "your-turn":
            for card in tab.scene.selection.cards:
                tab.press("card", format_card(card))
            tab.play()
            seen |= seen_while_waiting(tab)
    key = tab.saves.matches.current_key
    return seen | seen_after(
        tab, "score", "proof", "menu", "history", f"match-sheet {key}", "close", "delete-match"
    )


@pytest.mark.parametrize(
    ("seats", "rules"),
    [
        (("person", "easy"), "classic"),
        (("person", "person", "medium"), "setenta"),
        (("person", "easy", "medium", "easy"), "setenta"),
    ],
)
def test_a_whole_match_shows_no_english(seats, rules):
    seen = seen_in_a_match(SpanishTab.dealing(*seats, rules=rules, target=6))
    assert ("Te toca" in seen, "Fin de la ronda 1" in seen) == (True, True)
    assert not_spanish(seen) == []


def test_the_setup_screen_shows_no_english():
    seats = ("preset alone", "preset pairs", "chair 1", "put person", "close", "preset alone")
    rules = ("house-rules", "rules bonus", "adjust", "option ties:none", "close", "send-rules")
    seen = seen_after(SpanishTab(route="new"), *seats, *rules)
    assert ("¿Quién se sienta aquí?" in seen, not_spanish(seen)) == (True, [])


def test_the_menu_and_its_dialogs_show_no_english():
    seen = seen_after(
        SpanishTab(route=""),
        "welcome",
        "menu",
        "settings",
        "install",
        "close",
        "backups",
        "help",
        "fair-play",
    )
    assert ("Ajustes" in seen, not_spanish(seen)) == (True, [])


def test_the_scorekeeper_shows_no_english():
    tab = SpanishTab(route="scorekeeper")
    seen = seen_after(
        tab, "sides pairs", "sides 3", "start", "score-round", "setenta", *["best"] * 3, "close"
    )
    seen |= seen_after(tab, "won seven-of-coins:0", "won cards:0", "won coins:0", "tie sevens", "tied")
    seen |= seen_after(tab, "save-round", "share", "matches", "delete-match", "correct", "remove-round")
    assert ("Reparte: Jugador 2" in seen, not_spanish(seen)) == (True, [])


def test_the_tutorial_shows_no_english():
    tab = SpanishTab(route="tutorial")
    seen = on_show(tab)
    for lesson in LESSONS:
        tab.play(lesson.play)
        seen |= seen_while_waiting(tab)
    assert (tab.state, not_spanish(seen)) == ("round-over", [])


def seen_in_a_study(tab):
    seen = seen_after(tab, "hint")
    tab.reach("restart")
    margins = tab.margins()
    tab.play(min(margins, key=margins.get))
    seen |= seen_while_waiting(tab) | on_show(tab.press_if_offered("hint"))
    tab.solve()
    seen |= seen_after(
        tab,
        "refutation",
    )
    while tab.offers("step-on"):
        seen |= seen_after(tab, "step-on")
    seen |= seen_after(tab, "end-walkthrough", "compare", "close", "restart")
    tab.solve()
    return seen | on_show(tab)


@pytest.mark.parametrize("number", range(1, len(COURSE) + 1))
def test_a_study_shows_no_english_and_names_the_deck_in_use(number):
    tab = SpanishTab.in_study(number)
    tab.change_setting("prefer", "deck:french")
    seen = seen_in_a_study(tab)
    assert ({"Esta vez no ha salido", "Resuelto"} - seen, not_spanish(seen, "reinas jotas diamante")) == (
        set(),
        [],
    )
    other_deck = re.compile(r"\b(oros?|copas|espadas|bastos|sotas?|caballos?)\b", re.IGNORECASE)
    assert [text for text in seen if other_deck.search(text)] == []


def test_train_its_themes_and_its_puzzles_show_no_english():
    tab = SpanishTab(route="train")
    seen = on_show(tab) | on_show(tab.press("practice").deliver_pool()) | seen_after(tab, "theme")
    for route in ("puzzles/1", "puzzles/missed", "puzzles/run", "puzzles/coins", "drill"):
        seen |= on_show(tab.navigate(route).deliver_puzzles())
    assert ("Entrenar" in seen, not_spanish(seen)) == (True, [])


def test_the_daily_study_and_practice_show_no_english():
    tab = SpanishTab(route="daily")
    seen = on_show(tab) | seen_in_a_study(tab.deliver_pool())
    seen |= seen_after(tab, "share")
    for route in ("practice", "study/9", "study/99", "daily/2099-01-01"):
        seen |= on_show(tab.navigate(route))
    for theme in THEMES:
        tab.navigate(f"practice/{theme}")
        tab.solve()
        seen |= on_show(tab)
    assert ("Reto del día, 15 ene 2027" in seen, not_spanish(seen)) == (True, [])


@pytest.mark.parametrize("name", ["classic-two", "setenta-four"])
def test_a_review_shows_no_english(name):
    tab = SpanishTab.at(record(name))
    seen = seen_after(
        tab,
        "score",
        f"review {tab.saves.matches.current_key}/1",
        "show-play 0",
        "show-pane summary",
        "show-pane candidates",
        *["step-on"] * 36,
        *["step-back"] * 6,
        *["try-play"] * 6,
    )
    assert any(re.fullmatch(r"Cuesta unos \d,\d tantos\.", text) for text in seen)
    assert not_spanish(seen) == []


BACKUP = frozen("backup-2")
# A message may quote a file's keys and values, and the values that would have been accepted.
FILE_WORDS = (
    "study position changed_at seat_count"
    " json file null true false own daily classic sevens points all none total pairs"
    " beginner sweeper easy hoarder medium sevens counter master slow normal quick unseen suggest tutor"
)


@given(mangled(BACKUP) | mangled(record("classic-two")))
def test_a_bad_import_is_explained_in_spanish(text):
    tab = SpanishTab(route="history")
    tab.import_file("file", text.encode())
    tab.wait()
    keys = " ".join(re.findall(r'"(\w+)":', json.dumps(BACKUP)))
    assert not_spanish([re.sub(r'".*?["…]', "", tab.outcome)], f"{keys} {FILE_WORDS} {OPTION_WORDS}") == []


def test_a_refused_play_is_placed_and_explained():
    tab, data = SpanishTab(route="history"), record("classic-two")
    data["rounds"][0]["moves"][0] = "12x"
    tab.import_file("mía", json.dumps(data).encode())
    assert tab.outcome.startswith(
        'No se puede importar mía: ronda 1, jugada 1 ("12x"): "12x" no es una carta'
    )


def damaged_save(kind):
    return kind(MemoryStorage({"escoba:settings": "[]"}), route="new")


def bad_import(kind):
    tab = kind(route="history")
    tab.import_file("1", b"{")
    return tab


def refutation(kind):
    tab = kind.in_study(1)
    margins = tab.margins()
    tab.play(min(margins, key=margins.get))
    seen_after(tab, "refutation", "step-on")
    return tab


def locked_study(kind):
    return kind(route="study/9")


def absent_study(kind):
    return kind(route="study/0")


@pytest.mark.parametrize("opened", [damaged_save, bad_import, refutation, locked_study, absent_study])
def test_what_is_on_show_follows_a_change_of_language(opened):
    expected = on_show(opened(SpanishTab))
    tab = opened(Tab)
    assert on_show(tab) != expected
    # Most of these screens have no way to Settings.
    Tab(tab.storage, "").change_setting("prefer", "language:es")
    tab.session.follow_other_tabs()
    assert on_show(tab) == expected


def test_a_hint_keeps_its_cards_and_no_english_after_a_change_of_language():
    tab = Tab.in_study(17)
    tab.press("hint")
    hinted = tab.scene.selection
    tab.change_setting("prefer", "language:es")
    assert (tab.scene.selection, not_spanish(on_show(tab))) == (hinted, [])


def test_nothing_stored_or_exported_depends_on_the_language():
    def stored(kind):
        tab = kind.dealing("person", "easy", "person", target=3).finish_match()
        tab.navigate("study/1")
        tab.solve()
        return contents(tab), re.sub(r"[0-9]{16}", "a time", str(tab.storage.items))

    assert stored(SpanishTab) == stored(Tab)
