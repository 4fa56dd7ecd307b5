from datetime import timedelta

from escoba.features.daily_deal.pasting import LONGEST_PASTE
from escoba.game.deal_day import MOST_FRIENDS
from escoba.storage.schema import DAILY_DEALS
from tests.support.daily_deals import friends, having_played, message, paste, table_rows
from tests.support.devices import TODAY
from tests.support.screens import on_show
from tests.support.tabs import Tab


def says(tab, words):
    return any(words in text for text in on_show(tab))


def rows(tab):
    return [name for name, _margin, _lost in table_rows(tab, "Standings")]


def test_the_table_goes_by_margin_then_by_points_lost_and_has_the_player_in_it():
    tab = paste(having_played(), message("Ana", 2, 14), message("Pau", -7, 0)).press("confirm")
    assert rows(tab) == ["1 Ana", "1 Luis", "3 Inés López", "4 You", "5 Pau"]
    assert says(tab, "taken on trust")
    assert rows(tab.press("close").press("remove-result").press("confirm-remove", "Luis"))[:2] == [
        "1 Ana",
        "2 Inés López",
    ]


def test_pasting_twice_adds_nothing_and_the_first_result_stands():
    first, second = (f"[15/1/27, 10:03] Ana: {message('Ana', margin)}" for margin in (3, 9))
    tab = paste(Tab(route="daily-deal"), first, second)
    before = dict(tab.storage.items)
    assert not paste(tab, second, first).offers("confirm")
    assert (friends(tab), tab.storage.items) == ([("Ana", 3, 8)], before)
    assert {"The first result stands for Ana.", "Already in the standings: Ana."} <= on_show(tab)


def test_a_result_without_a_name_is_given_one_or_left_out():
    tab = paste(Tab(route="daily-deal"), message(), message(), message(margin=1), message("Pau", 2))
    assert says(tab.press("confirm"), "name first")
    tab.type("name", "", " <i>Ana</i> " + "a" * 500).press("confirm").press("skip").press("skip")
    assert friends(tab) == [("<i>Ana</i> aaaaaaaaa", 3, 8), ("Pau", 2, 8)]
    assert not tab.offers("confirm")


def test_the_players_own_message_makes_no_second_row():
    tab = having_played()
    before = friends(tab)
    assert says(paste(tab, message("Eva", -6, 30)), "Your own result")
    assert says(paste(tab, message("", -6, 30)).press("mine"), "Your own result")
    assert says(paste(tab, "15/1/27, 10:03 - Tú: " + message("", -6, 30)), "Your own result")
    tab.press("close").type("name", "", "")
    own = "[15/1/27, 10:03] Eva Ruiz: " + message("", -6, 30)
    paste(tab, own).press("mine")
    assert not paste(tab, own).offers("mine")
    assert friends(tab) == before
    assert friends(paste(tab, message("Ana", -6, 30)).press("confirm")) == [("Ana", -6, 30), *before]


def test_other_days_results_go_to_their_days_or_are_reported():
    days = {"Ana": -1, "Luis": 1, "Eva": -31, "Pau": 2}
    tab = paste(Tab(route="daily-deal"), *(message(name, day=TODAY + timedelta(days[name])) for name in days))
    assert {"Added to 14 Jan 2027: Ana.", "Added to 16 Jan 2027: Luis."} <= on_show(tab)
    assert says(tab, "still to come: Eva and Pau.")
    assert rows(tab.press("close")) == []
    assert rows(tab.press("turn-to", TODAY - timedelta(1))) == ["1 Ana"]


def test_what_cannot_be_read_is_kept_with_a_reason():
    tab = Tab(route="daily-deal")
    for text, reason in [
        ("hola", "No result was found"),
        (message()[:50], "1 result is cut short"),
        (message("Ana").ljust(LONGEST_PASTE + 1), "too much text"),
    ]:
        assert says(paste(tab, text), reason)
        assert text in on_show(tab)
    assert tab.storage.items == {}


def test_the_paste_button_reads_the_clipboard():
    tab = Tab(route="daily-deal").press("add-results")
    assert says(tab.press("paste"), "Nothing could be pasted")
    tab.device.shared.append(message("Ana"))
    assert friends(tab.press("paste")) == [("Ana", 3, 8)]


def test_a_day_has_room_for_only_so_many():
    tab = paste(Tab(route="daily-deal"), *(message(f"Ana {number}") for number in range(MOST_FRIENDS + 1)))
    assert len(friends(tab)) == MOST_FRIENDS
    assert says(tab, f"left out: Ana {MOST_FRIENDS}.")


def test_pasting_in_one_tab_keeps_the_plays_of_another():
    page = Tab(route="daily-deal")
    table = Tab(page.storage, "daily-deal").press("begin")
    table.take_turns(1)
    paste(page, message("Ana"))
    table.take_turns(1)
    day = page.saves[DAILY_DEALS].get(str(TODAY))
    assert (len(day.moves), len(day.friends)) == (4, 1)
