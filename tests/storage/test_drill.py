import json
from datetime import timedelta

import pytest

from escoba.game.coach.drill import MOST_KEPT, DrillDay
from escoba.game.coach.drill_position import read_position
from escoba.storage.coaching import mistakes_due, open_mistakes, with_position
from escoba.storage.schema import DRILL
from tests.support.devices import TODAY, MemoryStorage
from tests.support.mistakes import bad_match, keep
from tests.support.paths import frozen
from tests.support.tabs import Tab

DAY = timedelta(days=1)
NOW = DrillDay(TODAY)


def later(days, *, is_night=False):
    return DrillDay(TODAY + days * DAY, is_night)


def with_match(seed=0):
    tab = Tab(route="")
    key = keep(tab.saves, *bad_match(seed))
    return tab, key, with_position(tab.saves, open_mistakes(tab.saves)[0])


def drill(tab, mistake):
    tab.saves[DRILL].update(lambda kept: kept.with_tried(mistake))


def test_a_mistake_waits_longer_each_time_and_is_then_retired():
    mistake, day, waits = with_match()[2], 0, []
    while not mistake.is_retired:
        waits.append(next(wait for wait in range(99) if mistake.is_due(later(day + wait))))
        day += waits[-1]
        mistake = mistake.tried(later(day), is_right=True)
    assert (waits, mistake.position) == ([0, 1, 3, 7], None)


def test_a_miss_starts_it_again_and_an_early_success_counts_for_nothing():
    mistake = with_match()[2].tried(NOW, is_right=True).tried(later(1), is_right=True)
    assert mistake.tried(later(2), is_right=True).returns_on == mistake.returns_on == TODAY + 4 * DAY
    assert mistake.tried(later(2), is_right=False).is_due(later(2, is_night=True))
    assert mistake.is_due(later(-400))


@pytest.mark.parametrize("is_night", [False, True])
def test_a_success_counts_again_only_after_a_night_whatever_its_hour(is_night):
    mistake = with_match()[2].tried(later(0, is_night=is_night), is_right=True)
    days = later(0), later(1, is_night=True), later(1), later(2, is_night=True)
    assert [mistake.tried(day, is_right=True).rights for day in days] == [1, 1, 2, 2]


def test_only_a_tried_mistake_outlasts_its_match():
    tab, key, mistake = with_match()
    game, skill = bad_match(0)
    assert mistakes_due(tab.saves, NOW) == len(skill.costly) == 3
    drill(tab, mistake.tried(NOW, is_right=True))
    tab.saves.matches.remove(key)
    assert [mistakes_due(tab.saves, day) for day in (NOW, later(1))] == [0, 1]
    position, (index, play) = read_position(open_mistakes(tab.saves)[0].position), divmod(mistake.place, 36)
    assert position[:2] == (game.match.rewound(index, play).view(0), game.match.rounds[index].moves[play])


def test_the_mistakes_of_a_packed_match_are_found():
    tab, key, mistake = with_match()
    assert '"plays"' in tab.do_chores().saves.matches.text(key)
    assert with_position(tab.saves, open_mistakes(tab.saves)[0]) == mistake


def test_the_store_is_bounded_and_keeps_the_newest():
    tab, _key, mistake = with_match()
    for place in range(MOST_KEPT + 20):
        drill(tab, mistake._replace(place=place, tries=1, position=None))
    assert [one.place for one in tab.saves[DRILL].get().mistakes] == list(range(20, MOST_KEPT + 20))


def test_the_frozen_save_goes_through_a_backup_and_keeps_the_further_copy():
    saved = Tab(MemoryStorage({"escoba:drill": json.dumps(frozen("drill-1"))}), "")
    backup = saved.exported("export-backup")
    assert backup["drill"]["mistakes"] == [one | {"turn": 0} for one in frozen("drill-1")["mistakes"]]
    tab, _key, mistake = with_match()
    drill(tab, mistake.tried(NOW, is_right=False).tried(NOW, is_right=False))
    tab.import_file("backup.json", json.dumps(backup).encode())
    assert [(one.place, one.rights) for one in open_mistakes(tab.saves)] == [(69, 0), (55, 0)]


@pytest.mark.parametrize("damage", [{"totals": [1]}, {"rounds": []}, {"names": None}])
def test_a_damaged_position_is_set_aside_when_its_turn_comes_and_spares_the_rest(damage):
    saved = frozen("drill-1")
    saved["mistakes"][0]["position"] |= damage
    tab = Tab(MemoryStorage({"escoba:drill": json.dumps(saved)}), "drill", today=TODAY + DAY)
    assert (tab.notice.name, tab.saves.store.unread_texts()) == ("invalid-save", [json.dumps(saved)])
    assert [one.place for one in tab.saves[DRILL].get().mistakes] == [
        one["place"] for one in saved["mistakes"][1:]
    ]
