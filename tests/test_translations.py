import json
import re
from collections import defaultdict
from string import Formatter

import pytest
from hypothesis import given

from escoba._language import CONTEXT_END, use_language
from escoba.app import words
from escoba.app.cast import Cast, Seat
from escoba.app.report import report
from escoba.app.selection import Selection, prompt
from escoba.app.studies.texts import THEMES
from escoba.cli.site.translations import catalogue, entries, gettext_files
from escoba.engine.notation import format_card, parse_card
from tests.mangling import mangled
from tests.positions import record
from tests.screens import no_browser, on_show
from tests.source_texts import ROOT, marked, unmarked
from tests.tabs import COURSE, MemoryStorage, Tab

SPANISH = catalogue("es")
MARKED = marked()


def words_in(text):
    without_codes = re.sub(r"\{.*?\}|https:\S+|\b[0-9a-f]{4,}\b", "", text)
    return set(re.findall(r"[^\W\d_]{2,}", without_codes.lower()))


VOCABULARY = words_in(" ".join(SPANISH.values()) + " Ana Inés Laurel Olivo Jazmín Romero Español English")


def not_spanish(texts, allowed=""):
    """The texts with a word that no translation has."""
    known = VOCABULARY | words_in(allowed)
    return sorted(text for text in texts if words_in(text) - known)


@pytest.fixture(autouse=True)
def in_spanish():
    use_language("es", SPANISH)
    yield
    use_language("en", {})
    words.use_deck("large")


@pytest.fixture(autouse=True, scope="module")
def screens():
    with no_browser():
        yield


def test_every_marked_text_is_translated():
    assert {key: place for key, place in MARKED.items() if key not in SPANISH} == {}


def test_every_translation_is_used():
    assert sorted(SPANISH.keys() - MARKED.keys()) == []


def test_no_text_has_two_translations():
    found = defaultdict(dict)
    for path in gettext_files("es"):
        for key, text in entries(path):
            found[key][text] = path.name
    assert {key: texts for key, texts in found.items() if len(texts) > 1} == {}


def test_a_translation_has_the_placeholders_of_its_text():
    def fields(text):
        return {
            name for _, name, _, _ in Formatter().parse(text.rpartition(CONTEXT_END)[2]) if name is not None
        }

    assert {key: text for key, text in SPANISH.items() if fields(key) != fields(text)} == {}


def test_no_text_for_a_player_is_left_unmarked():
    paths = [
        path for folder in ("web/ui", "escoba/app", "escoba/engine") for path in (ROOT / folder).rglob("*.py")
    ]
    found = {str(path.relative_to(ROOT)): unmarked(path.read_text("utf-8")) for path in paths}
    assert {name: texts for name, texts in found.items() if texts} == {}


@pytest.mark.parametrize(
    "source",
    [
        'h("p.note", "Hello")',
        'h("p", _("Yes") if sure else f"{count} cards")',
        'button("Undo", "undo")',
        'h("div", aria_label="Hand of {name}".format(name=name))',
        'note = "Nobody has any."',
        '_(f"Round {number}")',
        'raise MalformedError("it is empty")',
    ],
)
def test_the_search_for_unmarked_texts_finds_them(source):
    assert len(unmarked(source)) == 1


def seen_while_waiting(tab):
    seen = on_show(tab)
    while tab.wait_ms is not None:
        if tab.advance():
            seen |= on_show(tab)
    return seen


def seen_after(tab, *actions):
    """Each action is a name, or a name, a space and a value."""
    seen = seen_while_waiting(tab)
    for action in actions:
        tab.act(*action.split(" ", 1))
        seen |= seen_while_waiting(tab)
    return seen


def seen_in_a_match(tab):
    seen = seen_after(tab, "uncover", "play", "pause", "proof", "close", "close")
    while tab.state != "match-over":
        seen |= seen_after(tab, "next-round", "uncover", "next-capture", "score", "close", "unseen", "close")
        if tab.state == "your-turn":
            for card in tab.table.selection.cards:
                tab.act("card", format_card(card))
            tab.play()
            seen |= seen_while_waiting(tab)
    key = tab.library.current_key
    return seen | seen_after(tab, "proof", "menu", "matches", f"match-sheet {key}", f"delete-match {key}")


@pytest.mark.parametrize(
    ("seats", "rules"),
    [
        (("person", "easy"), "classic"),
        (("person", "person", "medium"), "setenta"),
        (("person", "easy", "medium", "easy"), "setenta"),
    ],
)
def test_a_whole_match_shows_no_english(seats, rules):
    seen = seen_in_a_match(Tab.dealing(*seats, rules=rules, target=6))
    assert ("Te toca" in seen, "Fin de la ronda 1" in seen) == (True, True)
    assert not_spanish(seen) == []


def test_the_setup_screen_shows_no_english():
    seen = seen_after(Tab(route="new"), "players 3", "players 4", "seat 1:person", "ties none")
    assert ("Asiento 3, pareja del 1" in seen, not_spanish(seen)) == (True, [])


def seen_in_a_study(tab):
    seen = seen_after(tab, "hint")
    tab.act("restart")
    margins = tab.margins()
    tab.play(min(margins, key=margins.get))
    seen |= seen_after(tab, "hint")
    tab.solve()
    seen |= seen_after(tab, "refutation", *["step-on"] * 8, "end-walkthrough", "compare", "close", "restart")
    tab.solve()
    return seen | on_show(tab)


@pytest.mark.parametrize("number", range(1, len(COURSE) + 1))
def test_a_study_shows_no_english_and_names_the_deck_in_use(number):
    words.use_deck("french")
    seen = seen_in_a_study(Tab.in_study(number))
    assert ({"Objetivo no logrado", "Resuelto"} - seen, not_spanish(seen, "reinas jotas diamante")) == (
        set(),
        [],
    )
    other_deck = re.compile(r"\b(oros?|copas|espadas|bastos|sotas?|caballos?)\b", re.IGNORECASE)
    assert [text for text in seen if other_deck.search(text)] == []


def test_the_daily_study_and_practice_show_no_english():
    tab = Tab(route="daily")
    seen = on_show(tab) | seen_in_a_study(tab.deliver_pool())
    seen |= seen_after(tab, "share", "go practice", "go study/9", "go study/99", "go daily/2099-01-01")
    for theme in THEMES:
        tab.navigate(f"practice/{theme}")
        tab.solve()
        seen |= on_show(tab)
    assert ("Problema del día, 15 ene 2027" in seen, not_spanish(seen)) == (True, [])


@pytest.mark.parametrize("name", ["classic-two", "setenta-four"])
def test_a_review_shows_no_english(name):
    tab = Tab.at(record(name))
    seen = seen_after(
        tab, f"review {tab.library.current_key}/1", *(f"show-play {play}" for play in range(36))
    )
    assert any(re.fullmatch(r"Cuesta unos \d,\d tantos\.", text) for text in seen)
    assert not_spanish(seen) == []


BACKUP = json.loads((ROOT / "tests/frozen/backup-2.json").read_bytes())
# A message may quote a file's keys and values, and the values that would have been accepted.
FILE_WORDS = (
    "json file null true false own daily classic sevens points all none total pairs"
    " easy medium master slow normal quick unseen suggest"
)


@given(mangled(BACKUP) | mangled(record("classic-two")))
def test_a_bad_import_is_explained_in_spanish(text):
    tab = Tab(route="history")
    tab.import_file("file", text.encode())
    tab.wait()
    keys = " ".join(re.findall(r'"(\w+)":', json.dumps(BACKUP)))
    assert not_spanish([re.sub(r'".*?["…]', "", tab.shelf.outcome)], f"{keys} {FILE_WORDS}") == []


def test_a_refused_play_is_placed_and_explained():
    tab, data = Tab(route="history"), record("classic-two")
    data["rounds"][0]["moves"][0] = "12x"
    tab.import_file("mía", json.dumps(data).encode())
    assert tab.shelf.outcome.startswith(
        'No se puede importar mía: ronda 1, jugada 1 ("12x"): "12x" no es una carta'
    )


def damaged_save():
    return Tab(MemoryStorage({"escoba:settings": "[]"}), route="new")


def bad_import():
    tab = Tab(route="history")
    tab.import_file("1", b"{")
    return tab


def study_after(*actions):
    tab = Tab.in_study(17)
    seen_after(tab, *actions)
    return tab


def refutation():
    tab = Tab.in_study(1)
    margins = tab.margins()
    tab.play(min(margins, key=margins.get))
    seen_after(tab, "refutation", "step-on")
    return tab


@pytest.mark.parametrize(
    "opened",
    [
        damaged_save,
        bad_import,
        refutation,
        lambda: study_after("hint"),
        lambda: Tab(route="study/9"),
        lambda: Tab(route="study/0"),
    ],
)
def test_what_is_on_show_follows_a_change_of_language(opened):
    expected = on_show(opened())
    use_language("en", {})
    tab = opened()
    assert on_show(tab) != expected
    use_language("es", SPANISH)
    assert on_show(tab) == expected


def test_nothing_stored_or_exported_depends_on_the_language():
    def stored():
        tab = Tab.dealing("person", "easy", "person", target=3).finish_match()
        tab.library.store.remove("current")  # it holds the match's key, which is random
        tab.navigate("study/1")
        tab.solve()
        return tab.exported("export-backup"), sorted(tab.storage.items.values())

    in_spanish = stored()
    use_language("en", {})
    assert stored() == in_spanish


@pytest.mark.parametrize(
    ("deck", "code", "name"),
    [
        ("large", "7o", "el 7 de oros"),
        ("large", "1e", "el as de espadas"),
        ("large", "8c", "la sota de copas (8)"),
        ("large", "9b", "el caballo de bastos (9)"),
        ("french", "9b", "la reina de tréboles (9)"),
    ],
)
def test_a_card_has_its_article(deck, code, name):
    words.use_deck(deck)
    assert words.the_card(parse_card(code)) == name


def test_verbs_agree_with_who_plays():
    match = Tab.at(record("classic-two")).match
    play = next(play for play, move in enumerate(match.rounds[0].moves) if move.taken)
    view, seat = match.rewound(0, play + 1).view(0), match.rounds[0].seat_of_play(play)
    casts = [(Seat(), Seat("easy")), (Seat(name="Ana"), Seat("easy")), (Seat("easy"), Seat())]
    texts = [report(view, Cast(seats[::-1] if seat else seats)).text for seats in casts]
    assert texts == ["Te llevas", "Ana se lleva", "La máquina se lleva"]


def test_numbers_and_lists_are_written_the_spanish_way():
    assert (words.signed(-1.25, 2), words.grouped(250000)) == (
        "\N{MINUS SIGN}1,25",
        "250\N{NO-BREAK SPACE}000",
    )
    assert [words.listed(["Ana", name]) for name in ("Inés", "Yago")] == ["Ana e Inés", "Ana y Yago"]
    view = Tab().table.view
    gaps = [
        prompt(Selection(taken=tuple(map(parse_card, codes))), view).detail
        for codes in (["10o", "4o"], ["10o"])
    ]
    assert [gap.partition(".")[0] for gap in gaps] == ["Falta 1", "Faltan 5"]
