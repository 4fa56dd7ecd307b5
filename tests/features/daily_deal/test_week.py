import json
from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from escoba.features.daily_deal import standings
from escoba.features.daily_deal.week import week_totals
from escoba.game.deal_day import DealDay, Origin, Result
from tests.support.daily_deals import having_played, message, paste, table_rows
from tests.support.devices import TODAY, MemoryStorage
from tests.support.paths import frozen
from tests.support.screens import on_show
from tests.support.tabs import Tab

MONDAY = TODAY - timedelta(TODAY.weekday())
WEEK = [MONDAY + timedelta(number) for number in range(7)]


def week(tab):
    return table_rows(tab, "The week's standings")


def sent(number, sender="", signed="", margin=3):
    """On that day of the week, as a chat has it."""
    text = message(signed, margin, day=WEEK[number])
    return f"[15/1/27, 10:03] {sender}: {text}" if sender else text


def days_played(tab):
    return {name.partition(" ")[2]: int(days) for name, _points, days in week(tab)}


def test_a_day_gives_a_point_for_playing_and_one_for_each_person_beaten_and_ties_share_a_place():
    tab = having_played()
    assert week(tab) == [("1 Luis", "4", "2"), ("2 Inés López", "2", "1"), ("3 You", "1", "1")]
    paste(tab, sent(0, "Pau"), sent(1, "Pau"))
    assert [row[0] for row in week(tab)] == ["1 Luis", "2 Inés López", "2 Pau", "4 You"]
    tab.press("close").press("remove-result").press("confirm-remove", "Luis")
    assert week(tab)[2:] == [("3 You", "1", "1"), ("3 Luis", "1", "1")]


def test_it_appears_with_the_weeks_first_friend_even_on_a_day_that_has_none():
    tab = paste(Tab(route="daily-deal"), message("Ana", day=MONDAY - timedelta(1)))
    assert "The week's standings" not in on_show(tab)
    assert week(paste(tab, sent(0, "Luis"))) == [("1 Luis", "1", "1")]


@pytest.mark.parametrize(
    ("monday", "dates"),
    [
        (date(2026, 12, 28), "From 28 Dec 2026 to 3 Jan 2027"),
        (date(2028, 2, 28), "From 28 Feb 2028 to 5 Mar 2028"),
    ],
)
def test_it_runs_from_monday_to_sunday_across_the_end_of_a_month_or_a_year(monday, dates):
    days = [monday + timedelta(number) for number in range(-1, 8)]
    tab = paste(Tab(route="daily-deal", today=days[-1]), *(message("Ana", day=day) for day in days))
    tab.press("close")
    assert [days_played(tab.navigate(f"daily-deal/{day}"))["Ana"] for day in days] == [1, *[7] * 7, 1]
    shown = on_show(tab.navigate(f"daily-deal/{days[4]}"))
    assert dates in {text.replace("\N{NO-BREAK SPACE}", " ") for text in shown}


@pytest.mark.parametrize("day", [date.min, date.max])
def test_the_calendars_first_and_last_days_have_a_week(day):
    saves = {f"escoba:daily-deal:{day}": frozen("daily-deal-1")["escoba:daily-deal:2027-01-13"]}
    assert days_played(Tab(MemoryStorage(saves), f"daily-deal/{day}")) == {"Luis": 1}


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        ([(0, "", "ANA"), (1, "", "Ana")], {"Ana": 2}),
        ([(0, "", "Ana"), (1, "Ana López", "Ana"), (2, "Ana López")], {"Ana López": 3}),
        ([(0, "José García"), (1, "José García", "Pepe")], {"Pepe": 2}),
        # Namesakes, and a result that could be either's.
        ([(0, "Ana Paz", "Ana"), (1, "Ana Gil", "Ana")], {"Ana Paz": 1, "Ana Gil": 1}),
        (
            [(0, "Ana Paz", "Ana"), (1, "Ana Gil", "Ana"), (2, "", "Ana")],
            {"Ana Paz": 1, "Ana Gil": 1, "Ana": 1},
        ),
        # Ana passes on Pepe's result.
        ([(0, "Ana", "Pepe"), (1, "Ana", "Ana")], {"Pepe": 1, "Ana": 1}),
        ([(0, "Ana", "Pepe"), (1, "Ana"), (1, "", "Pepe", 5)], {"Pepe": 2, "Ana": 1}),
    ],
)
def test_a_friend_is_known_by_name_sender_or_signature_unless_in_doubt(messages, expected):
    tab = Tab(route="daily-deal")
    for one in messages:
        paste(tab, sent(*one))
    assert days_played(tab) == expected


def test_the_players_result_from_another_phone_joins_their_row():
    tab = paste(having_played(), sent(4, "Eva Ruiz", "Eva", -6).replace("0.8", "3.0")).press("mine")
    assert days_played(paste(tab, sent(0, "Eva Ruiz", "Eva"))) == {"Luis": 2, "Inés López": 1, "You": 2}


def test_only_first_results_count_and_the_players_only_once_it_is_judged():
    saves, key = frozen("daily-deal-1"), f"escoba:daily-deal:{TODAY}"
    saves[key] = json.dumps(json.loads(saves[key]) | {"judged": None})
    assert "You" not in days_played(Tab(MemoryStorage(saves), "daily-deal"))
    tab = paste(having_played(), sent(0, "Ana", "Ana", -9), sent(0, "Pau"))
    before = week(tab)
    paste(tab, sent(0, "Ana", "Ana", 9)).close_dialogs().press("practise").take_turns(18)
    assert week(tab.press("leave")) == before


def test_it_is_worked_out_only_when_a_day_changes_here_or_in_another_tab(monkeypatch):
    tab, counts = having_played(), []
    week(tab)
    monkeypatch.setattr(standings, "week_totals", lambda days: counts.append(days) or week_totals(days))
    week(tab.type("name", "", "Eva María").press("add-results").press("close"))
    assert counts == []
    tab.storage.items[f"escoba:daily-deal:{MONDAY}"] = tab.storage.items["escoba:daily-deal:2027-01-13"]
    assert (days_played(tab)["Luis"], days_played(tab)["Luis"], len(counts)) == (3, 3, 1)


def stored(played, random):
    """Each friend's row goes by any of three names."""
    days = {day: DealDay(day) for day in WEEK}
    for (day, who), figures in played.items():
        name = random.choice([f"Ana {who}", f"ANA {who}", f"Tía {who}"])
        days[day] = days[day].with_friends(Result(name, *figures)).with_origins(Origin(name, f"+{who}", ""))
    return {int(one.name[4:]): one[1:] for one in week_totals(list(days.values()))}


@pytest.mark.parametrize("seed", range(5))
def test_totals_equal_a_recount_and_keeping_a_result_back_gains_on_nobody(seed):
    random = Random(seed)
    for size in range(2, 12):
        played = {
            (day, who): (random.randint(-3, 2), random.randint(0, 2))
            for day in WEEK
            for who in range(size)
            if random.random() < 0.7
        }
        points, days = Counter(), Counter(who for _day, who in played)
        for (day, who), (margin, lost) in played.items():
            rivals = [figures for (when, _who), figures in played.items() if when == day]
            points[who] += 1 + sum(margin > m or (margin == m and lost < n) for m, n in rivals)
        totals = stored(played, random)
        assert totals == {who: (points[who], days[who]) for who in days}
        assert [total[0] for total in totals.values()] == sorted(points.values(), reverse=True)

        _day, shy = skipped = random.choice(list(played))
        del played[skipped]
        after = Counter({who: total[0] for who, total in stored(played, random).items()})
        assert all(after[shy] - after[who] <= points[shy] - points[who] for who in days)
