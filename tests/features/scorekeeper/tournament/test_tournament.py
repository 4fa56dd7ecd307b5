import json

import pytest

from escoba.engine.rules import RULE_SETS
from escoba.storage.schema import TOURNAMENTS
from tests.support.devices import MemoryStorage
from tests.support.histories import backup_from
from tests.support.scoring_table import Scorer
from tests.support.screens import on_show
from tests.support.tournaments import Organiser, people

PAIRS = "Ana y Luis\nMarta y Francisco Javier\nEva y Pau\nSol y Mar"


def form(text):
    return Organiser(route="tournament").type("entrants", "", text)


def test_the_form_says_what_it_understood_and_survives_a_reload():
    tab = form("Ana, Luis, ana, Eva y Pau").press("system", "knockout")
    words = Organiser(tab.storage, "tournament").words
    assert all(text in words for text in ("5 players 4 matches in 3 rounds", "ana 2", "A name is repeated"))


@pytest.mark.parametrize(
    ("text", "teams", "message"),
    [
        ("", "singles", "at least 3 names"),
        ("Ana y Luis\nEva y Pau", "pairs", "at least 3 pairs"),
        ("\n".join(people(33)), "singles", "room for 32, and the list has 33"),
        ("\n".join(people(7)), "drawn", "With 7 people"),
        ("Ana, Luis, " + "Hermenegildo" * 3, "singles", "too long"),
        ("Ana y Luis y Eva\nSol y Mar\nPau y Leo", "pairs", "more: Ana, Luis, Eva"),
    ],
)
def test_a_list_that_will_not_do_is_refused_and_kept(text, teams, message):
    tab = form(text).press("teams", teams).press("start")
    assert message in tab.words
    assert text in Organiser(tab.storage, "tournament").words
    assert tab.saves[TOURNAMENTS].names() == []


def test_drawn_pairs_have_everyone_once():
    tab = form(", ".join(people(64))).press("teams", "drawn").press("start")
    assert sorted(name for pair in tab.names for name in pair.split(" & ")) == sorted(people(64))
    assert len(tab.seats()) == 16


@pytest.mark.parametrize(
    ("points", "message"),
    [((15, 15), "cannot end level"), ((15, ""), "both sides"), ((155, 3), "0 to 55"), (("-1", "²"), "whole")],
)
def test_a_result_is_checked(points, message):
    tab = Organiser.starting(4, "all").result(1, *points)
    assert (message in tab.words, tab.schedule.have_played) == (True, set())


@pytest.mark.parametrize("system", ["all", "knockout", "swiss"])
def test_it_ends_with_a_champion_to_share_and_print(system):
    tab = Organiser.starting(5, system).play_out()
    tab.press("share").press("send").press("share-picture").press("share").press("print-standings")
    text, picture = tab.device.shared
    champion = picture["standings"][0][1]
    assert f"The cup goes to {champion}" in Organiser(tab.storage, "tournament").words
    assert f"Points\n1. {champion}: " in text
    assert ("Ties go by" in text, len(picture["standings"]), tab.device.requests[-1]) == (True, 5, "print")


def test_a_correction_asks_before_it_changes_a_played_match_and_can_be_taken_back():
    tab = Organiser.starting(4, "knockout").play_out().press("page", "round")
    (final,) = tab.seats()
    tab.press("show-round", 1).result(1, 16, 3)
    assert not tab.dialogs
    assert f"The final: {final[0]}\xa015, {final[1]}\xa01" in tab.result(1, 3, 16).words
    assert tab.close_dialogs().schedule.is_over
    tab.result(1, 3, 16).press("confirm-correction")
    assert not tab.schedule.is_over
    assert "do not count" in tab.press("page", "standings").words
    assert tab.press("page", "round").result(1, 16, 3).schedule.is_over


def test_a_drawn_swiss_round_changes_only_when_asked():
    tab = Organiser.starting(8, "swiss").play_round().press("draw-round")
    seats = tab.seats()
    assert not tab.offers("redraw")
    tab.press("show-round", 1).result(1, 0, 15).press("show-round", 2)
    assert tab.seats() == seats
    assert tab.press("redraw").press("confirm-redraw").seats() != seats


@pytest.mark.parametrize("system", ["all", "knockout", "swiss"])
def test_a_late_arrival_plays_whoever_was_resting_and_can_be_taken_off(system):
    tab = Organiser.starting(7, system).result(1, 15, 2)
    seats, (resting,) = tab.seats(), tab.schedule.resting(1)
    *same, new = tab.arrive("Ana").seats()
    assert (same, {*new}) == (seats, {"Ana 2", tab.opened.name(resting)})
    tab.person("Ana 2").press("remove-entrant").press("confirm-remove").press("page", "round")
    assert (tab.seats(), tab.schedule.resting(1)) == (seats, [resting])


def test_a_full_knockout_takes_a_late_arrival_until_everyone_has_played():
    tab = Organiser.starting(4, "knockout").result(1, 15, 2)
    assert "extra match" in tab.press("page", "people").press("arrival").words
    tab.close_dialogs().arrive("Zoe")
    assert (len(tab.schedule.rounds), len(tab.schedule.have_played), tab.schedule.set_aside) == (3, 2, {})
    assert "Zoe" in tab.seats()[0]
    late = Organiser.starting(4, "knockout").play_round()
    assert "too late" in late.press("page", "people").press("arrival").words


@pytest.mark.parametrize("system", ["all", "knockout", "swiss"])
def test_going_home_gives_the_rival_the_match_and_can_be_undone(system):
    tab = Organiser.starting(4, system)
    seats = tab.seats()
    assert "Not played" in tab.leave(seats[0][0]).words
    assert tab.opened.name(tab.schedule.tables[0].winner) == seats[0][1]
    tab.person(seats[0][0]).press("presence", "here").press("page", "round")
    assert (tab.seats(), len(tab.schedule.open_tables)) == (seats, 2)


def test_whoever_goes_home_during_a_swiss_rest_does_not_win_by_it():
    tab = Organiser.starting(5, "swiss")
    (resting,) = tab.schedule.resting(1)
    assert "counts as a win" in tab.words
    assert "counts as a win" not in tab.leave(tab.opened.name(resting)).words


def test_it_is_too_late_to_come_back_once_the_rival_has_played_on():
    tab = Organiser.starting(4, "knockout")
    name = tab.seats()[0][0]
    assert "too late" in tab.leave(name).play_out().person(name).words


def test_a_name_can_be_corrected():
    tab = Organiser.starting(PAIRS, "all")
    tab.person("Eva & Pau").type("name", "", "Eva y Paula").press("save-name")
    assert "Eva & Paula" in tab.names


def test_it_can_be_ended_early_and_carried_on():
    tab = Organiser.starting(6, "all").play_round().press("page", "standings")
    assert "The cup goes to" in tab.press("end-early").press("confirm-end").words
    assert "Round 2 of 5" in tab.press("carry-on").press("draw-round").words


def test_tables_are_scored_in_the_scorekeeper_side_by_side_and_the_familys_match_waits():
    family = Scorer.seating("Yo", "Abuela", rules=RULE_SETS["italy"]).all_to(0)
    tab = Organiser.starting(PAIRS, "knockout", family.storage)
    seats = tab.seats()
    tab.press("result", 1).press("keep-score")
    assert tab.pad.rules == RULE_SETS["italy"]
    assert tab.pad.side_names == [name.replace("Javier", "J.") for name in seats[0]]
    tab.all_to(0).press("to-tournament").press("result", 2).press("keep-score").win(1).press("to-tournament")
    assert [table.points for table in tab.schedule.rounds[0]] == [(), (0, 12)]
    assert Scorer(tab.storage, tab.press("result", 1).press("keep-score").route).totals == (4, 0)
    assert tab.navigate("scorekeeper").pad == family.pad


def test_correcting_the_scorepad_corrects_the_result_and_asks_if_that_changes_the_final():
    tab = Organiser.starting(4, "knockout")
    board = tab.press("result", 1).press("keep-score").win(0).route
    tab.press("correct", 1).mark(cards=1).press("save-round").press("to-tournament")
    assert tab.schedule.tables[0].points == (15, 1)
    tab.play_out().navigate(board).press("correct", 1).press("remove-round").press("confirm-remove")
    assert "The final" in tab.words
    assert "another result" in tab.close_dialogs().words
    tab.win(0).press("to-tournament")
    assert (tab.schedule.tables[0].points, tab.schedule.is_over) == ((16, 0), True)


def test_a_scoreboard_gives_way_when_another_tab_changes_who_plays_that_match():
    tab = Organiser.starting(4, "knockout").play_round()
    final = Organiser(tab.storage, "tournament").press("result", 1).press("keep-score")
    tab.result(1, 0, 15)
    assert "Tap for the result" in final.press("score-round").words


def test_a_tournaments_match_is_not_taken_for_the_scorekeepers_own():
    tab = Organiser.starting(4, "all")
    board = tab.press("result", 1).press("keep-score").all_to(0).route
    assert tab.navigate("scorekeeper").offers("start")
    assert tab.press("matches").press("open-match").route == board


def test_two_tabs_and_two_phones_end_with_each_others_results():
    first = Organiser.starting(8, "swiss")
    tab, phone = (
        Organiser(first.storage, "tournament"),
        Organiser(MemoryStorage(first.storage.items), "tournament"),
    )
    tab.press("result", 2).type("points", 0, "15").type("points", 1, "2")
    first.result(1, 15, 1)
    tab.press("save-result")
    backups = [backup_from(one.navigate("")) for one in (first, phone.result(3, 15, 3))]
    for one in (first, phone):
        for backup in backups * 2:
            one.import_file("backup.json", backup).navigate("")
        assert [table.points for table in one.navigate("tournament").schedule.tables] == [
            (15, 1),
            (15, 2),
            (15, 3),
            (),
        ]


def test_earlier_tournaments_stay_until_they_are_deleted():
    tab = Organiser.starting(3, "knockout")
    first = tab.opened.id
    board = Organiser(tab.storage, "tournament").press("result", 1).press("keep-score").win(0)
    tab.press("tournaments").press("new-tournament").type("entrants", "", PAIRS).press("start")
    assert len(Organiser(tab.storage, "tournament").names) == 4
    assert tab.press("tournaments").press("open-tournament", first).schedule.have_played
    tab.press("tournaments").press("delete-tournament", first).press("confirm-delete")
    assert (len(tab.names), tab.saves.scorepads.names()) == (4, [])
    board.session.follow_other_tabs()
    assert board.route == "tournament"


@pytest.mark.parametrize(
    "damage",
    [{"draws": {}}, {"entrants": {}}, {"scores": {"1-0-1": [1, [7, 7]]}}, {"scores": {"x": [1, []]}}],
)
def test_a_damaged_tournament_is_set_aside(damage):
    storage = Organiser.starting(4, "all").storage
    (key,) = (key for key in storage.items if ":tournament:" in key)
    storage.items[key] = json.dumps(json.loads(storage.items[key]) | damage)
    tab = Organiser(storage, "tournament")
    assert (tab.offers("start"), len(tab.saves.unread_texts())) == (True, 1)


def test_the_standings_say_which_wins_needed_no_play():
    club = Organiser.starting(4, "all")
    club.leave(club.names[0])
    assert "0 played · 1 won without playing" in on_show(
        club.navigate("tournament").press("page", "standings")
    )


def test_the_next_evening_begins_from_the_same_list_which_can_be_cleared_until_it_is_changed():
    club = Organiser.starting(4, "all").navigate("tournament/new")
    assert "4 players" in on_show(club)
    assert "4 players" not in on_show(club.press("clear-list"))
    assert not club.type("entrants", "", "Ana, Luis, Eva").offers("clear-list")
