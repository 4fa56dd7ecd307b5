import json
import re
from datetime import date, timedelta

import pytest

from escoba.game.coach.marking import mark_play
from escoba.game.daily_deal import own_places
from escoba.game.deal_day import MOST_DAYS, DealDay, Result
from escoba.slices import finish
from escoba.storage.schema import DAILY_DEALS, SIGNATURE
from tests.support.daily_deals import having_played
from tests.support.devices import TODAY, MemoryStorage
from tests.support.paths import frozen
from tests.support.screens import on_show
from tests.support.tabs import Tab

KEY = f"escoba:daily-deal:{TODAY}"
TOMORROW = TODAY + timedelta(1)


def begun(turns=0, storage=None, **options):
    tab = Tab(storage, "daily-deal", **options).press("begin")
    tab.take_turns(turns)
    return tab


def kept(tab, day=TODAY):
    return tab.saves[DAILY_DEALS].get(str(day))


def before_the_last_play():
    moves = json.loads(frozen("daily-deal-1")[KEY])["moves"].split()[:-2]
    return MemoryStorage(
        {KEY: json.dumps({"format": 1, "moves": " ".join(moves), "judged": None, "friends": []})}
    )


def test_it_is_the_same_under_any_settings_and_touches_no_other_save():
    other = Tab.dealing("person", "master", "easy", rules="brazil", aid="suggest")
    other.take_turns(1)
    before = dict(other.storage.items)
    tab = begun(18, other.storage, language="es")
    assert tab.match == begun(18).match
    tab.press("leave").wait()
    assert {key for key, text in tab.storage.items.items() if before.get(key) != text} == {KEY}
    assert Tab(tab.storage).match == other.match


def test_the_first_try_has_no_way_back():
    tab = begun(2, Tab.dealing("person", "easy", aid="suggest").storage)
    offered = {name for name, _value in (*tab.within_reach(), *tab.press("pause").within_reach())}
    assert not offered & {"undo", "hint", "restart", "aid", "practise"}
    page = tab.press("leave")
    assert not page.offers("practise")
    assert len(page.press("begin").match.round.moves) == 4


def test_a_reload_and_a_second_tab_carry_on_with_it():
    first = begun(2)
    stale = Tab(first.storage, first.route)
    assert stale.match == first.match
    stale.pick("5b")
    first.take_turns(1)
    stale.press("play")
    assert stale.match == first.match == kept(stale).game.match
    assert len(first.match.round.moves) == 6


def test_a_round_begun_before_midnight_counts_for_its_own_day():
    tab = Tab(before_the_last_play(), "daily-deal", today=TOMORROW).press("finish-earlier")
    tab.take_turns(1)
    assert (kept(tab).margin, kept(tab, TOMORROW)) == (-6, DealDay(TOMORROW))
    assert tab.press("leave").route == f"daily-deal/{TODAY}"


def test_a_page_left_open_past_midnight_turns_to_the_new_day():
    tab = having_played()
    tab.device.date = TOMORROW
    tab.session.follow_other_tabs()
    assert (tab.route, "16 Jan 2027" in on_show(tab), tab.offers("begin")) == ("daily-deal", True, True)
    # A day that was chosen stays, and a tap that was meant for the old day begins nothing.
    tab.press("turn-to", TODAY).device.date += timedelta(1)
    tab.session.follow_other_tabs()
    assert tab.route == f"daily-deal/{TODAY}"
    assert tab.navigate("daily-deal").offers("begin")
    tab.device.date += timedelta(1)
    tab.session.act("begin")
    assert (tab.scene, "18 Jan 2027" in on_show(tab)) == (None, True)


@pytest.mark.parametrize("days", [-1, 1])
def test_a_first_try_begins_only_on_its_own_day(days):
    tab = Tab(route=f"daily-deal/{TODAY + timedelta(days)}/play")
    assert (tab.route, tab.scene, tab.storage.items) == ("daily-deal", None, {})
    assert tab.navigate(f"daily-deal/{TODAY + timedelta(days)}").offers("practise") == (days < 0)


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31", "2027-02-30", ""])
def test_any_day_has_a_page(day):
    assert "Standings" in on_show(Tab(route=f"daily-deal/{day}"))


def test_a_later_try_says_that_it_does_not_count_and_saves_nothing():
    tab = having_played().press("practise")
    assert "This try does not count" in on_show(tab)
    tab.play("5o+10c")
    tab.take_turns(18)
    assert "This try does not count" in on_show(tab)
    assert tab.press("leave").storage.items == frozen("daily-deal-1")


def test_plays_are_judged_unseen_and_the_rest_after_the_round():
    tab = Tab(before_the_last_play(), f"daily-deal/{TODAY}/play")
    before = on_show(tab), dict(tab.storage.items)
    assert (on_show(tab.idle()), tab.storage.items) == before
    tab.take_turns(1)
    assert not tab.press("leave").offers("send")
    assert '"value": "17"' in json.dumps(tab.screen.view().shape)
    tab.wait()
    game = kept(tab).game
    lost = {place: finish(mark_play(game.match, place)).lost for place in own_places(game)}
    total, costly = kept(tab).judged
    assert (total, costly[0][1]) == (sum(lost.values()), max(lost.values()))
    assert tab.offers("send")


def test_the_result_shows_the_score_and_explains_a_costly_play():
    tab = having_played()
    assert {"You lost to Curro, 1\xa0to\xa07", "\N{MINUS SIGN}6", "3.0"} <= on_show(tab)
    tab.press("look", 0).wait()
    assert {"Your play 1", "Better:", "Played"} <= on_show(tab)


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_message_is_as_released(language):
    (sent,) = having_played(language=language).press("send").device.shared
    released = frozen("daily-deal-message-1")[language]
    level = re.compile(r": \w[\w ]*\)")  # which follows the rating's scale
    assert level.sub("", sent) == level.sub("", released)


def test_train_says_how_today_stands():
    assert "Played" in on_show(having_played("").press("train"))
    assert "Unfinished" in on_show(begun().navigate("train"))
    assert Tab(route="").press("train").press("daily-deal").offers("begin")


def test_a_backup_carries_everything_and_never_replaces_a_first_try():
    backup = json.dumps(having_played("").exported("export-backup")).encode()
    for tab in (Tab(route=""), begun(2).navigate("")):
        tab.import_file("backup.json", backup).import_file("backup.json", backup)
        assert tab.saves[DAILY_DEALS].every() == having_played("").saves[DAILY_DEALS].every()
        assert (len(tab.saves[DAILY_DEALS].every()), tab.saves[SIGNATURE].get().name) == (3, "Eva")
    other = begun()
    other.play("5o+10c")
    moves = kept(other).moves
    other.navigate("").import_file("backup.json", backup)
    assert (kept(other).moves, kept(other).judged, len(kept(other).friends)) == (moves, None, 2)


@pytest.mark.parametrize(
    "damage",
    [
        {"moves": "7o 7o"},
        {"moves": 3},
        {"judged": {"lost": -1, "costly": []}},
        {"judged": {"lost": 1, "costly": [[36, 1]]}},
        {"judged": {"lost": 1, "costly": [[1, 1]]}},
        {"friends": [["Ana", 1]]},
        {"friends": [[None, 1, 1]]},
    ],
)
def test_a_damaged_day_is_set_aside_and_spares_the_others(damage):
    saves = frozen("daily-deal-1")
    tab = Tab(MemoryStorage(saves | {KEY: json.dumps(json.loads(saves[KEY]) | damage)}), "daily-deal")
    assert tab.offers("begin")
    assert tab.notice.name == "invalid-save"
    assert kept(tab, TODAY - timedelta(2)).friends == (Result("Luis", 0, 0),)


def test_a_full_storage_keeps_the_round_in_memory_until_another_tab_has_gone_further():
    tab = begun(1)
    tab.storage.full = True
    tab.take_turns(1)
    assert len(tab.navigate(tab.route).match.round.moves) == 4
    tab.storage.full = False
    other = begun(3, tab.storage)
    tab.session.follow_other_tabs()
    assert tab.match == other.match


def test_only_the_latest_days_are_kept():
    tab, days = Tab(route=""), [date(2027, 1, 1) + timedelta(number) for number in range(MOST_DAYS + 5)]
    for tab.device.date in days:
        tab.navigate("daily-deal").press("begin")
    assert tab.saves[DAILY_DEALS].names() == [str(day) for day in days[5:]]
