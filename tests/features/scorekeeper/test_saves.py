import json

import pytest
from hypothesis import given

from escoba.engine.errors import EscobaError
from escoba.engine.fields import to_text
from escoba.storage.schema import SCOREPADS
from tests.support.devices import MemoryStorage
from tests.support.mangling import mangled
from tests.support.paths import frozen
from tests.support.scoring_table import Scorer
from tests.support.screens import on_show

BACKUP = frozen("backup-3")
TWIN = "Another copy of this match was scored differently. Both are in Earlier matches."


def reloaded(tab):
    return Scorer(tab.storage, tab.route)


def backup_of(tab):
    return Scorer(tab.storage, "").exported("export-backup")


def importing(backup, storage=None):
    return Scorer(storage, "").import_file("backup.json", json.dumps(backup).encode())


def all_totals(tab):
    return sorted(pad.standing.totals for pad in tab.saves.scorepads.every().values())


def test_every_tap_outlasts_a_reload():
    tab = Scorer(route="scorekeeper")
    steps = (
        *(("sides", 3), ("pass-deal",), ("start",), ("score-round",), ("more-sweeps", 1)),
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


def test_importing_adds_and_advances_and_never_goes_back():
    tab = Scorer.seating("Ana", "Luis").all_to(0)
    early, late = backup_of(tab), backup_of(tab.all_to(1).press("score-round").sweep(2))
    there = importing(early)
    assert "1 match was restored to the scorekeeper." in there.outcome
    for backup in (late, early, late):
        assert all_totals(importing(backup, there.storage)) == [(4, 4)]
    assert there.navigate("scorekeeper").pad.draft.sweeps == (2, 0)


def test_a_corrected_match_replaces_the_copy_that_it_came_from():
    first = Scorer.seating("Ana", "Luis").all_to(0).all_to(0)
    early = backup_of(first)
    second = importing(early).navigate("scorekeeper")
    second.press("correct", 1).press("won", "cards:1").press("save-round").all_to(1)
    for storage, backup in ((first.storage, backup_of(second)), (second.storage, early)):
        tab = importing(backup, storage)
        assert (all_totals(tab), "both copies" in tab.outcome) == ([(7, 5)], False)


def test_a_round_that_was_removed_does_not_come_back_with_an_earlier_backup():
    tab = Scorer.seating("Ana", "Luis").win(0)
    before = backup_of(tab)
    tab.press("correct", 4).press("remove-round").press("confirm-remove")
    assert all_totals(importing(before, tab.storage)) == [(12, 0)]


def test_a_round_that_an_earlier_release_removed_is_not_put_back_by_its_backup():
    pad = BACKUP["scorepads"][-1]
    shorter = pad | {"rounds": pad["rounds"][:-1], "revision": pad["revision"] + 1}
    tab = importing(
        BACKUP | {"scorepads": [pad]}, MemoryStorage({"escoba:scorepad:2027:1": json.dumps(shorter)})
    )
    assert all_totals(tab) == [(12, 0), (16, 0)]


def test_a_half_entered_round_is_not_lost_to_a_correction_made_elsewhere():
    tab = Scorer.seating("Ana", "Luis").all_to(0)
    other = importing(backup_of(tab)).navigate("scorekeeper/table").type("name", 0, "Anita")
    tab.press("score-round").sweep(2)
    pads = importing(backup_of(other), tab.storage).saves.scorepads.every().values()
    assert sorted((pad.names[0], pad.next_round.sweeps) for pad in pads) == [
        ("Ana", (2, 0)),
        ("Anita", (0, 0)),
    ]


def test_copies_that_went_different_ways_are_both_kept_say_so_and_are_tallied_once():
    tab = Scorer.seating("Ana", "Luis").all_to(0)
    other = backup_of(importing(backup_of(tab)).navigate("scorekeeper").win(0))
    tab.win(1)
    assert (
        "1 match went differently on this device, so both copies are kept."
        in importing(other, tab.storage).outcome
    )
    assert all_totals(importing(other, tab.storage)) == [(4, 16), (16, 0)]
    again = reloaded(tab)
    assert {"Matches won: Ana\xa00 · Luis\xa01", TWIN} <= on_show(again)
    assert "One of two copies that were scored differently." in on_show(again.press("matches"))


def test_a_stored_round_that_no_deal_can_give_is_set_aside_and_spoils_no_backup():
    items = frozen("scorepads-1")
    key = "escoba:" + json.loads(items["escoba:scorepad"])["key"]
    pad = json.loads(items[key])
    pad["rounds"][0]["coins"] = [0, 1, 2, 3]
    tab = Scorer(MemoryStorage(items | {key: json.dumps(pad)}), "scorekeeper")
    assert "no deal can give the points of round 1" in tab.notice.text
    assert len(all_totals(importing(backup_of(tab)))) == 2


def test_the_released_saves_and_backup_open_whole():
    for tab in (Scorer(MemoryStorage(frozen("scorepads-1")), ""), importing(BACKUP)):
        assert all_totals(tab) == [(4, 1), (6, 1, 2, 1), (16, 0)]
        assert sorted(tab.saves.scorepads.every().values()) == sorted(
            map(SCOREPADS.read, BACKUP["scorepads"])
        )
        assert {"To deal: Iñaki", "Finish round 2"} < on_show(tab.navigate("scorekeeper"))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seven-of-coins": [0, 1]}, "no deal can give the points of round 1"),
        ({"cards": [4]}, "no deal can give the points of round 1"),
        ({"sweeps": [0, 0, 0, 99]}, "sweeps must be a whole number from 0 to 14, not 99"),
        ({"coins": [0, 1, 2, 3]}, "no deal can give the points of round 1"),
    ],
)
def test_a_bad_round_is_named_and_the_rest_is_imported(change, cause):
    first, *rest = BACKUP["scorepads"]
    tab = importing(BACKUP | {"scorepads": [*rest, first | {"rounds": [first["rounds"][0] | change]}]})
    assert f"scorekeeper's match 3: {cause}" in tab.outcome
    assert all_totals(tab) == [(4, 1), (16, 0)]


@pytest.mark.parametrize(
    ("change", "notice"), [({"format": 3}, "newer-save"), ({"names": 1}, "invalid-save")]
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
        pad = SCOREPADS.parse(text).checked_against_the_deck()
    except EscobaError:
        return
    assert SCOREPADS.parse(to_text(SCOREPADS.write(pad))) == pad
    tab = Scorer(route="")
    tab.saves.scorepads.add(pad)
    assert "Real cards" in on_show(tab.press("scorekeeper"))
