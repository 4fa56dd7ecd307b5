"""The Progress screen."""

from dataclasses import replace

import pytest

from escoba.engine.match import Match
from escoba.features.progress import reader
from escoba.game.coach.skill import deal_of
from escoba.game.players import Players, Seat
from escoba.storage import coaching
from escoba.storage.coaching import keep_skill, latest_skills
from escoba.storage.saves import Saves
from tests.support.climbing import climbed, decided
from tests.support.devices import MemoryStorage
from tests.support.histories import backup_from, history_of, played, unpacked_saves
from tests.support.screens import on_show
from tests.support.skills import career, skill, storage_with
from tests.support.tabs import Tab

ONE = skill(lost={"giving-sweeps": 8, "coins": 28, "cards": 4}, margin=-60, others=15, sevens_of_coins=4)


def shown(tab):
    """Once there is nothing left to read or judge. As the page does, it draws whenever there is news."""
    on_show(tab)
    while tab.wait_ms is not None:
        if tab.advance():
            on_show(tab)
    return on_show(tab)


def progress(skills, **more):
    return Tab(storage_with(skills), "progress", **more)


def test_with_no_matches_it_says_what_is_to_come_and_deals_one():
    tab = Tab(route="progress")
    assert "How well do you play?" in shown(tab)
    assert tab.press("play-next-regular").route == "play"
    tab.navigate("").press("progress")
    assert "How well do you play?" in shown(tab)
    assert tab.press("play").route == "play"


def test_one_match_gives_a_provisional_rating_habits_and_luck():
    texts = shown(progress([ONE]))
    assert {"1090", "give or take 210", "Nearest: Amparo", "Provisional", "From 1 match"} <= texts
    assert {"Your plays lose 1.00 points a round. This is where they go.", "0.70", "0.20", "0.10"} <= texts
    assert {"\N{MINUS SIGN}3.5 points in 4 rounds", "4 dealt to you, 1.8 expected"} <= texts
    assert "Your rating over time. 1 Jan 2020: 1090 ± 210" in texts
    assert any("Master, is the yardstick" in text and "Practice doesn't count" in text for text in texts)
    assert not texts & {"Improving", "No clear change"}


@pytest.mark.parametrize(
    ("times", "verdict"),
    [(45, "Within ordinary chance, which is"), (57, "Unusually lucky:"), (33, "Unusually unlucky:")],
)
def test_it_says_whether_the_seven_of_coins_came_as_chance_would_have_it(times, verdict):
    texts = shown(progress([skill(rounds=100, sevens_of_coins=times)]))
    assert any(text.startswith(verdict) and text.endswith("35 to 55.") for text in texts)


def test_the_costliest_habit_leads_to_its_drill_and_puzzles_and_back():
    tab = progress([ONE])
    shown(tab)
    assert [value for name, value in tab.within_reach() if name == "drill"] == ["coins"]
    assert len({value for name, value in tab.within_reach() if name == "puzzles"}) == 7
    assert tab.press("drill").route.startswith("drill")
    tab.session.go_back()
    assert tab.press("puzzles", "coins").route == "puzzles/coins"


def test_flawless_play_has_no_habit_to_work_on():
    tab = progress([skill()])
    assert {"1290", "Nearest: Rosa"} <= shown(tab)
    assert not tab.offers("drill")


def test_its_words_follow_the_language_and_the_deck():
    tab = progress([ONE], language="es")
    tab.saves.change_preferences(tab.saves.preferences._replace(deck="french"))
    tab.session.refresh()
    texts = shown(tab)
    assert {"Tu fuerza", "0,70", "El siete de diamantes"} <= texts
    assert not any("oros" in text for text in texts)


def test_a_long_history_shows_its_rating_at_once_and_is_read_in_slices(monkeypatch):
    tab, decoded, decode = progress(career(5000)), [0], reader.decode_line

    def counting(line):
        decoded[-1] += 1
        return decode(line)

    for module in (reader, coaching):
        monkeypatch.setattr(module, "decode_line", counting)
    assert {"Your rating", "Work on this first", "Adding up your matches…"} <= on_show(tab)
    while tab.wait_ms is not None:
        decoded.append(0)
        tab.advance()
    assert "From 5,000 matches" in on_show(tab)
    assert max(decoded) <= 200
    # One more match costs only its own month.
    decoded[:] = [0]
    keep_skill(Saves(tab.storage), skill(5000))
    assert "From 5,001 matches" in shown(tab)
    assert decoded[0] < 500


def test_it_follows_another_tabs_import_and_survives_damage():
    tab = progress([ONE])
    shown(tab)
    Tab(tab.storage, "").import_file("backup.json", backup_from(Tab(storage_with([skill(400)]), "")))
    assert "From 2 matches" in shown(tab)
    tab.storage.items["escoba:skill:2020-02"] = "{"
    assert {"From 1 match", "1090"} <= shown(tab)
    del tab.storage.items["escoba:skill:2020-01"]
    assert "How well do you play?" in shown(tab)


def test_it_judges_the_matches_that_count_and_have_no_summary():
    judged, unjudged, practice = climbed("+easy -easy +easy")
    shared = decided(3, Players((Seat(), Seat())), is_won=True)
    games = [judged, unjudged, practice.as_practice("undo"), shared, played(4).rewound(1, 3)]
    own = skill(date=judged.date, deal=deal_of(judged.seed))
    tab = Tab(MemoryStorage(unpacked_saves(games) | storage_with([own]).items), "progress")
    on_show(tab)
    while not tab.advance():
        pass
    assert "Going over 1 more match…" in on_show(tab)
    assert "From 2 matches" in shown(tab)
    first, second = latest_skills(tab.saves, 9)
    assert (first, second.date, second.rounds) == (own, unjudged.date, 1)


def test_it_replays_no_match_that_has_a_summary_nor_any_but_the_newest(monkeypatch):
    games = [replace(climbed("+easy")[0], date=skill(number).date) for number in range(32)]
    skills = [skill(number, deal=deal_of(games[0].seed)) for number in range(2, 32)]
    tab = Tab(history_of(games, storage_with(skills)).storage, "progress")
    monkeypatch.delattr(Match, "play")
    assert "From 30 matches" in shown(tab)
