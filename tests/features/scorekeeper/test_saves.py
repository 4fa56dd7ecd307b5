import json

import pytest
from hypothesis import given

from escoba.engine.errors import EscobaError
from escoba.engine.fields import parse_json, to_text
from escoba.storage.scorepads import Scorepads, format_pad, parse_imported_pad, parse_pad
from tests.support.devices import MemoryStorage
from tests.support.mangling import mangled
from tests.support.paths import frozen
from tests.support.scoring_table import Scorer
from tests.support.screens import on_show

BACKUP = frozen("backup-3")


def reloaded(tab):
    return Scorer(tab.storage, tab.route)


def backup_of(tab):
    return Scorer(tab.storage, "").exported("export-backup")


def importing(backup, storage=None):
    return Scorer(storage, "").import_file("backup.json", json.dumps(backup).encode())


def all_totals(tab):
    return sorted(pad.standing.totals for pad in Scorepads(tab.saves.store).every().values())


def test_every_tap_outlasts_a_reload():
    tab = Scorer(route="scorekeeper")
    steps = (
        *(("sides", 3), ("dealer", 2), ("start",), ("score-round",), ("more-sweeps", 1)),
        *(("won", f"{name}:0") for name in ("seven-of-coins", "cards", "coins", "sevens")),
        *(("save-round",), ("correct", 1), ("won", "cards:2"), ("save-round",)),
    )
    for step in steps:
        before, tab = tab.press(*step).session.draw().page[0].shape, reloaded(tab)
        assert tab.session.draw().page[0].shape == before
    assert tab.totals == (3, 1, 1)


def test_a_round_that_two_tabs_save_counts_once():
    one = (
        Scorer.seating("Ana", "Luis").press("score-round").mark(seven_of_coins=0, cards=0, coins=0, sevens=1)
    )
    other = reloaded(one)
    one.press("save-round")
    assert other.press("save-round").totals == (3, 1)
    other.press("correct", 1).press("remove-round")
    reloaded(one).all_to(1)
    assert other.press("confirm-remove").totals == (3, 5)


def test_rounds_that_could_not_be_saved_are_kept_beside_another_tabs():
    one = Scorer.seating("Ana", "Luis").all_to(0)
    other = reloaded(one)
    one.storage.full = True
    assert one.all_to(0).notice.name == "storage-full"
    one.storage.full = False
    other.all_to(1)
    one.session.follow_other_tabs()
    assert all_totals(reloaded(one)) == [(4, 4), (8, 0)]


def test_a_backup_is_of_a_newer_format_only_when_it_has_a_scored_match():
    tab = Scorer.seating("Ana", "Luis")
    assert backup_of(tab)["format"] == 2
    assert backup_of(tab.press("score-round").sweep(1))["format"] == 3


def test_importing_adds_and_advances_and_never_goes_back():
    tab = Scorer.seating("Ana", "Luis").all_to(0)
    early, late = backup_of(tab), backup_of(tab.all_to(1).press("score-round").sweep(2))
    there = importing(early)
    assert "1 match was restored to the scorekeeper." in there.outcome
    for backup in (late, early, late):
        assert all_totals(importing(backup, there.storage)) == [(4, 4)]
    assert there.navigate("scorekeeper").pad.draft.sweeps == (2, 0)


def test_copies_that_differ_are_both_kept_and_tallied_once():
    tab = Scorer.seating("Ana", "Luis").win(0)
    before = backup_of(tab)
    tab.press("correct", 4).press("remove-round").press("confirm-remove")
    assert all_totals(importing(before, MemoryStorage(tab.storage.items))) == [(12, 0), (16, 0)]
    tab.win(1).press("rematch")
    for _ in range(2):
        assert all_totals(importing(before, tab.storage)) == [(0, 0), (12, 16), (16, 0)]
    assert "Matches won: Ana\xa00 · Luis\xa01" in on_show(reloaded(tab))


def test_the_released_saves_and_backup_open_whole():
    for tab in (Scorer(MemoryStorage(frozen("scorepads-1")), ""), importing(BACKUP)):
        assert all_totals(tab) == [(4, 1), (6, 1, 2, 1), (16, 0)]
        assert backup_of(tab)["scorepads"] == BACKUP["scorepads"]
        assert {"To deal: Iñaki", "Finish round 2"} < on_show(tab.navigate("scorekeeper"))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seven-of-coins": [0, 1]}, "round 1: seven-of-coins cannot go to [0, 1]"),
        ({"cards": [4]}, "round 1: cards must be a whole number from 0 to 3, not 4"),
        ({"sweeps": [0]}, "round 1: sweeps must hold a number for each side"),
        ({"coins": [0, 1, 2, 3]}, "no deal can give the points of round 1"),
    ],
)
def test_a_bad_round_is_named_and_nothing_is_imported(change, cause):
    first, *rest = BACKUP["scorepads"]
    tab = importing(BACKUP | {"scorepads": [*rest, first | {"rounds": [first["rounds"][0] | change]}]})
    assert f"scorekeeper's match 3: {cause}" in tab.outcome
    assert all_totals(tab) == []


@pytest.mark.parametrize(
    ("change", "notice"), [({"format": 2}, "newer-save"), ({"names": 1}, "invalid-save")]
)
def test_a_save_that_cannot_be_read_is_kept_and_spares_the_rest(change, notice):
    items = frozen("scorepads-1")
    key = "escoba:" + json.loads(items["escoba:scorepad"])["key"]
    text = json.dumps(json.loads(items[key]) | change)
    tab = Scorer(MemoryStorage(items | {key: text}), "scorekeeper")
    assert (tab.notice.name, len(all_totals(tab))) == (notice, 2)
    assert text in tab.press("new-match").storage.items.values()


@given(mangled(BACKUP["scorepads"][0]))
def test_a_damaged_match_is_refused_or_can_be_shown(text):
    try:
        pad = parse_imported_pad(1, parse_json(text, len(text)))
    except EscobaError:
        return
    assert parse_pad(json.loads(to_text(format_pad(pad)))) == pad
    tab = Scorer(route="")
    Scorepads(tab.saves.store).add(pad)
    assert "Scorekeeper" in on_show(tab.press("scorekeeper"))
