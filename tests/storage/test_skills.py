"""The summaries of how matches were played: their format, and their way through backups and clearing."""

import json
import random
from types import SimpleNamespace

import pytest

from escoba.engine.errors import MalformedError
from escoba.engine.record import MOST_ROUNDS
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.game.coach.habits import HABITS
from escoba.game.coach.skill import CostlyPlay, MatchSkill, deal_of
from escoba.storage.coaching import find_skill, forget_skill, keep_skill, latest_skills
from escoba.storage.saves import Saves
from escoba.storage.schema import SKILLS
from tests.support.climbing import climbed
from tests.support.devices import MemoryStorage
from tests.support.histories import backup_from, backup_of, history_of
from tests.support.paths import FROZEN_FILES, frozen
from tests.support.skills import career, skill, storage_with
from tests.support.tabs import Tab

DECEMBER, JANUARY = "escoba:skill:2026-12", "escoba:skill:2027-01"
FROZEN = [
    MatchSkill(
        *("2026-12-31T23:59:58Z", "0a34", 2, 2, 4, -60, 0, 31, 9, 2, (18, 10, 0, 2, 10, 4, 20)),
        ((69, "last-capture", 20), (102, "missing-sweeps", 10), (0, "giving-sweeps", 6)),
    ),
    MatchSkill(
        *("2027-01-02T10:00:00Z", "ffe1", 3, 3, 5, 35, 0, 22, 6, 1, (0, 0, 7, 0, 0, 0, 0)),
        ((40, "seven-of-coins", 7),),
    ),
    MatchSkill("2027-01-02T10:00:00Z", "ffe2", 4, 2, 3, 70, 12, 40, 3, 0, (0,) * 7, ()),
    MatchSkill(
        *("2027-01-09T18:30:00Z", "1234", 4, 4, 1, -13, 0, 5, 0, 0, (0, 0, 0, 5, 4, 3, 0)),
        ((3, "sevens", 5), (7, "coins", 4), (11, "cards", 3)),
    ),
]
LINE = json.loads(frozen("skill-1")[DECEMBER])["matches"][0]
BAD_LINES = [
    *(None, 7, [LINE], "", LINE[:30], LINE + " ", LINE + "\n", LINE.upper(), LINE + " 1t1 1t1"),
    LINE.replace("20261231", "20260231"),
    LINE.replace("235958", "245958"),
    LINE.replace("2026", "٢٠٢٦"),
    LINE[:18] + "4" + LINE[19:],  # no such table
    LINE[:19] + "0" + LINE[20:],  # no rounds
    LINE[:19] + ",".join(["fffff"] * 13) + " 1t1",  # too long to be written again
]


def stored(storage):
    return latest_skills(Saves(storage), 10_000)


def test_the_released_format_is_read_and_still_written():
    assert stored(MemoryStorage(frozen("skill-1"))) == FROZEN
    assert storage_with(FROZEN[::-1]).items == frozen("skill-1")


def test_any_summary_comes_back_as_it_was():
    chance = random.Random(1)

    def varied(one):
        plays = [
            CostlyPlay(chance.randrange(250), chance.choice(HABITS), chance.randrange(40)) for _ in "abcd"
        ]
        players, sides = chance.choice([(2, 2), (3, 3), (4, 2), (4, 4)])
        return one._replace(players=players, sides=sides, costly=tuple(plays[: chance.randrange(5)]))

    skills = [varied(one) for one in career(700)]
    assert stored(storage_with(skills)) == skills


def test_the_longest_match_adds_at_most_a_hundred_characters_and_keeps_its_figures():
    # Every play of the longest match loses twenty points, to each habit at once.
    plays = MOST_ROUNDS * PLAYS_IN_A_ROUND
    most, costly = 200 * plays // 2, tuple(CostlyPlay(plays - 1 - one, "cards", 200) for one in range(4))
    counts = {"margin": -300 * MOST_ROUNDS, "partner": most, "others": most, "sevens": 4 * MOST_ROUNDS}
    worst = skill(1, MOST_ROUNDS, dict.fromkeys(HABITS, most), costly=costly, **counts)
    before, after = storage_with([skill(0)]), storage_with([skill(0), worst])
    assert len("".join(after.items.values())) - len("".join(before.items.values())) <= 100
    kept = stored(after)[1]
    assert kept._replace(costly=costly) == worst
    assert kept.costly == costly[: len(kept.costly)]


def test_a_match_is_found_and_removed_by_its_date_and_deal():
    storage = storage_with(FROZEN)
    saves, games = Saves(storage), [SimpleNamespace(date=one.date, seed=one.deal) for one in FROZEN]
    assert [find_skill(saves, game) for game in games] == FROZEN
    assert find_skill(saves, SimpleNamespace(date=FROZEN[1].date, seed="0000")) is None
    assert latest_skills(saves, 2) == FROZEN[2:]
    for gone in (games[0], games[1], games[1]):
        forget_skill(saves, gone)
    assert (stored(storage), [*storage.items]) == (FROZEN[2:], [JANUARY])


def test_two_tabs_keep_each_others_summaries():
    storage = MemoryStorage()
    tabs = [Saves(storage), Saves(storage)]
    for number in range(4):
        keep_skill(tabs[number % 2], skill(number))
    assert stored(storage) == [skill(number) for number in range(4)]


def test_a_full_storage_holds_a_summary_until_there_is_room():
    storage = MemoryStorage()
    saves, storage.full = Saves(storage), True
    keep_skill(saves, skill(0))
    assert (latest_skills(saves, 5), stored(storage)) == ([skill(0)], [])
    storage.full = False
    keep_skill(saves, skill(1))
    assert stored(storage) == [skill(0), skill(1)]


@pytest.mark.parametrize("line", BAD_LINES)
def test_a_damaged_month_is_set_aside_and_spares_the_rest(line):
    text = json.dumps({"format": 1, "matches": [line]})
    storage = MemoryStorage(frozen("skill-1") | {DECEMBER: text})
    assert stored(storage) == FROZEN[1:]
    assert DECEMBER not in storage.items
    assert text in storage.items.values()
    with pytest.raises(MalformedError):
        SKILLS.parse(text)


def test_a_newer_month_is_left_untouched():
    items = {DECEMBER: '{"format":2,"matches":{}}'}
    storage = MemoryStorage(items)
    keep_skill(Saves(storage), FROZEN[0])
    assert storage.items == items


def test_the_released_backup_is_read():
    tab = Tab(route="")
    tab.import_file("backup.json", (FROZEN_FILES / "backup-4.json").read_bytes())
    assert stored(tab.storage) == FROZEN
    assert stored(Tab(route="").import_file("again.json", backup_from(tab)).storage) == FROZEN


def test_merging_keeps_one_line_for_a_match_and_twice_is_as_once():
    own = [skill(5), FROZEN[1]._replace(margin=1)]
    tab, backup = Tab(storage_with(own), ""), backup_from(Tab(storage_with(FROZEN), ""))
    once = dict(tab.import_file("backup.json", backup).storage.items)
    assert stored(tab.storage) == [own[0], FROZEN[0], *FROZEN[1:]]
    assert tab.import_file("backup.json", backup).storage.items == once


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"skill": {"format": 1, "matches": [LINE[:30]]}}, "not a summary"),
        ({"skill": {"format": 1}}, "a part is missing"),
        ({"skill": []}, "skill: a part"),
        ({"skill": {"format": 2, "matches": [LINE]}}, "newer"),
        ({"matches": [{}]}, "match 1"),
    ],
)
def test_a_bad_part_is_named_and_the_rest_arrives(bad, cause):
    tab = Tab(storage_with([skill(5)]), "")
    backup = json.loads(backup_of(climbed("+easy"), format=4, skill=frozen("backup-4")["skill"])) | bad
    assert cause in tab.import_file("backup.json", json.dumps(backup).encode()).outcome
    assert (len(tab.saves.store.unread_texts()), skill(5) in stored(tab.storage)) == (1, True)
    assert len(tab.saved_matches()) == 1 if "skill" in bad else stored(tab.storage)[1:] == FROZEN


def test_summaries_outlast_clearing_and_count_once_when_their_matches_return():
    games = climbed("-easy " * 32)
    skills = [skill(date=game.date, deal=deal_of(game.seed)) for game in games]
    tab = history_of(games, storage_with(skills))
    tab.reach("history").press("export-and-clear").finish_job().press("confirm-clear").finish_job()
    assert (len(tab.saves.matches.names()), stored(tab.storage)) == (30, skills)
    tab.import_file("older.json", tab.device.downloads[-1].encode())
    assert (len(tab.saves.matches.names()), stored(tab.storage)) == (32, skills)
